weapons:
  railgun:
    description: Best from afar, and poor at close range.
    kind: beam
    max-power: 8
    bands:
      close: {to: 8, damage: -3, to-hit: -2}
      far: {to: 24, damage: 3, to-hit: 1}
  pike:
    description: Short, and goes through shields.
    kind: beam
    max-power: 4
    bypasses-shields: true
    bands:
      close: {to: 3, damage: 4, to-hit: 3}
      far: {to: 7, damage: 0, to-hit: 0}
  rocket:
    kind: missile
    arming-power: 1
    damage: 5
    bands:
      all: {to: 14, damage: 0}
  sunbeam:
    description: Ten times the usual figures.
    kind: beam
    max-power: 50
    bands:
      close: {to: 7, damage: 25, to-hit: 2}
      far: {to: 15, damage: 0, to-hit: -1}

ships:
  siege-barge:
    hull: heavy-cruiser
    shield-cap: 5
    mounts:
      bow-1: {weapon: railgun, faces: [2]}
      bow-2: {weapon: railgun, faces: [2]}
      bow-3: {weapon: railgun, faces: [2]}
  pikeman:
    hull: destroyer
    structure: 24
    move-cost: 0.7
    mounts:
      bow-1: {weapon: pike, faces: [1, 2, 3]}
      bow-2: {weapon: pike, faces: [2]}
  skirmisher:
    hull: light-cruiser
    move-cost: 1
    turn-rate: 3
    mounts:
      stern-1: {weapon: laser-cannon, faces: [4, 5, 6]}
      stern-2: {weapon: laser-cannon, faces: [5]}
      stern-3: {weapon: heavy-blaster, faces: [5]}
  arsenal-ship:
    hull: light-cruiser
    magazine: 30
    point-defence: 1
    mounts:
      port-1: {weapon: rocket, faces: [1, 6]}
      port-2: {weapon: rocket, faces: [1, 6]}
      port-3: {weapon: rocket, faces: [1, 6]}
      starboard-1: {weapon: rocket, faces: [3, 4]}
      starboard-2: {weapon: rocket, faces: [3, 4]}
      starboard-3: {weapon: rocket, faces: [3, 4]}
      bow: {weapon: blaster-beam, faces: [2]}
  titan:
    hull: battleship
    points: 300
    structure: 500
    core-power: 90
    shield-cap: 90
    move-cost: 30
    mounts:
      port-1: {weapon: sunbeam, faces: [1, 6]}
      port-2: {weapon: sunbeam, faces: [1, 6]}
      starboard-1: {weapon: sunbeam, faces: [3, 4]}
      starboard-2: {weapon: sunbeam, faces: [3, 4]}
      turret: {weapon: sunbeam, faces: [1, 2, 3, 4, 5, 6]}
  gnat:
    hull: corvette
    shield-cap: 0
    structure: 9
    mounts:
      turret: {weapon: blaster-beam, faces: [1, 2, 3, 4, 5, 6]}
  mender:
    hull: light-cruiser
    shield-cost: 0.25
    specials: {regeneration: {}}
    mounts:
      bow-1: {weapon: heavy-blaster, faces: [1, 2, 3]}
      bow-2: {weapon: heavy-blaster, faces: [1, 2, 3]}
      tube: {weapon: plasma-torpedo, faces: [2]}

fleets:
  siege: {ships: {siege-barge: 3, earth-frigate: 2}}
  pikes: {ships: {pikeman: 8}}
  skirmishers: {ships: {skirmisher: 4}}
  arsenal: {ships: {arsenal-ship: 4, vraygon-frigate: 3}}
  titans: {ships: {titan: 3}}
  swarm: {ships: {gnat: 16}}
  menders: {ships: {mender: 4}}
  medley: {ships: {siege-barge: 1, pikeman: 3, skirmisher: 1, arsenal-ship: 1, gnat: 4}}
