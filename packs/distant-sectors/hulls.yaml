# yaml-language-server: $schema=../../schemas/fleet.json
hulls:
  corvette:
    description: A gun with an engine, bought in swarms.
    points: 1
    weight: 1
    cores: 1
    core-power: 5
    impulse-power: 1
    structure: 6
    shield-cap: 3
    shield-cost: 1.2
    move-cost: 0.5
    turn-rate: 3
    reach: 0.7
    magazine: 0
    screen: 1
    point-defence: 0
    sensors: 1
    explosion-yield: 3
    assault: 0
    room: 0

  frigate:
    description: The smallest escort.
    points: 2
    weight: 2
    cores: 1
    core-power: 8
    impulse-power: 2
    structure: 8
    shield-cap: 4
    shield-cost: 0.8
    move-cost: 1
    turn-rate: 2
    reach: 0.84
    magazine: 0
    screen: 1
    point-defence: 1
    sensors: 1
    explosion-yield: 1
    assault: 0
    room: 1

  destroyer:
    description: An escort with guns and a launcher.
    points: 4
    weight: 4
    cores: 1
    core-power: 13
    impulse-power: 3
    structure: 14
    shield-cap: 4
    shield-cost: 0.7
    move-cost: 1
    turn-rate: 2
    reach: 0.83
    magazine: 4
    screen: 2
    point-defence: 1
    sensors: 1
    explosion-yield: 1
    assault: 0
    room: 2

  missile-destroyer:
    description: An escort that trades a gun for a second launcher.
    points: 4
    weight: 4
    cores: 1
    core-power: 13
    impulse-power: 3
    structure: 14
    shield-cap: 4
    shield-cost: 0.7
    move-cost: 1
    turn-rate: 2
    reach: 0.83
    magazine: 8
    screen: 2
    point-defence: 1
    sensors: 1
    explosion-yield: 1
    assault: 0
    room: 2

  strike-cruiser:
    description: A fast raider with a deep magazine.
    points: 8
    weight: 8
    min-fleet-points: 32
    cores: 2
    core-power: 12
    impulse-power: 2
    structure: 22
    shield-cap: 8
    shield-cost: 0.65
    move-cost: 1.3
    turn-rate: 2
    reach: 0.89
    magazine: 16
    screen: 0
    point-defence: 1
    sensors: 2
    explosion-yield: 1
    assault: 0
    room: 3

  light-cruiser:
    description: The largest ship that still screens others.
    points: 10
    weight: 10
    cores: 2
    core-power: 12
    impulse-power: 4
    structure: 26
    shield-cap: 9
    shield-cost: 0.6
    move-cost: 2
    turn-rate: 2
    reach: 0.89
    magazine: 5
    screen: 3
    point-defence: 2
    sensors: 2
    explosion-yield: 1
    assault: 0
    room: 3

  heavy-cruiser:
    description: The smallest ship of the line.
    points: 16
    weight: 16
    cores: 2
    core-power: 21
    impulse-power: 6
    structure: 45
    shield-cap: 13
    shield-cost: 0.5
    move-cost: 3
    turn-rate: 1
    reach: 0.95
    magazine: 12
    screen: 0
    point-defence: 0
    sensors: 2
    explosion-yield: 1
    assault: 4
    room: 5
    tags: [capital-ship, takes-worlds]

  battleship:
    description: Slow to move and slow to die.
    points: 32
    weight: 32
    cores: 4
    core-power: 19
    impulse-power: 8
    structure: 80
    shield-cap: 18
    shield-cost: 0.45
    move-cost: 6
    turn-rate: 1
    reach: 1
    magazine: 20
    screen: 0
    point-defence: 0
    sensors: 3
    explosion-yield: 1
    assault: 6
    room: 8
    tags: [capital-ship, takes-worlds]

  gunstar-battlecruiser:
    description: A cruiser built round one enormous gun.
    points: 16
    weight: 16
    limit: 1
    min-fleet-points: 52
    cores: 3
    core-power: 19
    impulse-power: 6
    structure: 56
    shield-cap: 15
    shield-cost: 0.45
    move-cost: 3
    turn-rate: 1
    reach: 0.95
    magazine: 12
    screen: 4
    point-defence: 1
    sensors: 2
    explosion-yield: 1.2
    assault: 3
    room: 4
    tags: [capital-ship]
    imported-as: [dreadnought]

  carrier:
    description: A lightly armed base for strike craft.
    points: 16
    weight: 16
    limit: 1
    min-fleet-points: 52
    cores: 2
    core-power: 15
    impulse-power: 5
    structure: 48
    shield-cap: 16
    shield-cost: 0.5
    move-cost: 2.5
    turn-rate: 2
    reach: 0.9
    magazine: 6
    screen: 0
    point-defence: 2
    sensors: 3
    explosion-yield: 1
    assault: 0
    room: 4
    tags: [capital-ship]
    specials:
      strike-craft: {}

  monitor:
    description: A fortress that barely moves.
    points: 24
    weight: 24
    limit: 1
    min-fleet-points: 52
    cores: 3
    core-power: 22
    impulse-power: 4
    structure: 122
    shield-cap: 16
    shield-cost: 0.7
    move-cost: 7
    turn-rate: 2
    reach: 1
    magazine: 32
    screen: 0
    point-defence: 0
    sensors: 2
    explosion-yield: 1.5
    assault: 8
    room: 6
    tags: [capital-ship]

  command-ship:
    description: A flagship that directs the fire of those around it.
    points: 16
    weight: 16
    cores: 2
    core-power: 16
    impulse-power: 6
    structure: 44
    shield-cap: 13
    shield-cost: 0.5
    move-cost: 2.5
    turn-rate: 2
    reach: 0.92
    magazine: 14
    screen: 1
    point-defence: 1
    sensors: 5
    explosion-yield: 1
    assault: 0
    room: 5
    tags: [capital-ship]
    retired: true
    specials:
      command-aura: {}

  wall-ship:
    description: Projects the Hypershield Wall, and has little else.
    points: 16
    weight: 16
    limit: 1
    min-fleet-points: 52
    cores: 2
    core-power: 18
    impulse-power: 6
    structure: 45
    shield-cap: 10
    shield-cost: 0.5
    move-cost: 3
    turn-rate: 1
    reach: 0.95
    magazine: 0
    screen: 0
    point-defence: 1
    sensors: 2
    explosion-yield: 1
    assault: 0
    room: 3
    tags: [capital-ship]
    specials:
      hypershield-wall: {}
