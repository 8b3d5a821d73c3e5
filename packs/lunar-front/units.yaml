# yaml-language-server: $schema=../../schemas/ground.json
units:
  charlie:
    name: Charlie
    description: Light infantry, for taking buildings.
    designation: GX-77
    class: infantry
    art: art/charlie.svg
    chassis: foot
    move: 3
    attack-ground: 10
    attack-air: 10
    defence: 4
    range-ground-min: 1
    range-ground-max: 1
    range-air-min: 1
    range-air-max: 1
    captures: true

  kilroy:
    name: Kilroy
    description: "Heavy infantry: slow, and dangerous to armour."
    designation: GX-87
    class: infantry
    art: art/kilroy.svg
    chassis: foot
    move: 2
    attack-ground: 40
    attack-air: 10
    defence: 10
    range-ground-min: 1
    range-ground-max: 1
    range-air-min: 1
    range-air-max: 1
    captures: true

  panther:
    name: Panther
    description: Motorcycle infantry, which takes far buildings by road.
    designation: CBX-1
    class: infantry
    art: art/panther.svg
    chassis: wheels
    move: 9
    attack-ground: 10
    attack-air: 10
    defence: 8
    range-ground-min: 1
    range-ground-max: 1
    range-air-min: 1
    range-air-max: 1
    captures: true

  bison:
    name: Bison
    description: The standard tank.
    designation: S-61
    class: tank
    art: art/bison.svg
    chassis: treads
    move: 6
    attack-ground: 50
    attack-air: 0
    defence: 40
    range-ground-min: 1
    range-ground-max: 1

  lenet:
    name: Lenet
    description: An older, lighter tank.
    designation: TT-1
    class: tank
    art: art/lenet.svg
    chassis: treads
    move: 5
    attack-ground: 45
    attack-air: 0
    defence: 30
    range-ground-min: 1
    range-ground-max: 1

  polar:
    name: Polar
    description: A slow tank with thick armour.
    designation: PT-6
    class: tank
    art: art/polar.svg
    chassis: treads
    move: 4
    attack-ground: 60
    attack-air: 0
    defence: 60
    range-ground-min: 1
    range-ground-max: 1

  grizzly:
    name: Grizzly
    description: A slow tank with a big gun.
    designation: T-79
    class: tank
    art: art/grizzly.svg
    chassis: treads
    move: 4
    attack-ground: 70
    attack-air: 0
    defence: 50
    range-ground-min: 1
    range-ground-max: 1

  slagger:
    name: Slagger
    description: The fastest tank.
    designation: GS-81
    class: tank
    art: art/slagger.svg
    chassis: treads
    move: 7
    attack-ground: 50
    attack-air: 0
    defence: 50
    range-ground-min: 1
    range-ground-max: 1

  titan:
    name: Titan
    description: A heavy tank that keeps up with the rest.
    designation: GT-86
    class: tank
    art: art/titan.svg
    chassis: treads
    move: 5
    attack-ground: 60
    attack-air: 0
    defence: 50
    range-ground-min: 1
    range-ground-max: 1

  giant:
    name: Giant
    description: A fortress on treads, too heavy for wasteland.
    designation: HMB-2
    class: tank
    art: art/giant.svg
    chassis: treads
    move: 2
    attack-ground: 90
    attack-air: 40
    defence: 80
    range-ground-min: 1
    range-ground-max: 1
    range-air-min: 1
    range-air-max: 1
    cannot-enter: [waste]

  eagle:
    name: Eagle
    description: A ground-attack aircraft.
    designation: AX-87
    class: air
    art: art/eagle.svg
    chassis: air
    move: 10
    attack-ground: 70
    attack-air: 20
    defence: 30
    range-ground-min: 1
    range-ground-max: 1
    range-air-min: 1
    range-air-max: 1

  falcon:
    name: Falcon
    description: A fighter, with no weapon for the ground.
    designation: FX-1
    class: air
    art: art/falcon.svg
    chassis: air
    move: 12
    attack-ground: 0
    attack-air: 90
    defence: 30
    range-air-min: 1
    range-air-max: 1

  hunter:
    name: Hunter
    description: A fighter-bomber that is good at everything.
    designation: EF-88
    class: air
    art: art/hunter.svg
    chassis: air
    move: 11
    attack-ground: 70
    attack-air: 70
    defence: 50
    range-ground-min: 1
    range-ground-max: 1
    range-air-min: 1
    range-air-max: 1

  hadrian:
    name: Hadrian
    description: A self-propelled gun with a long reach.
    designation: SG-4
    class: artillery
    art: art/hadrian.svg
    chassis: treads
    move: 4
    attack-ground: 45
    attack-air: 0
    defence: 30
    range-ground-min: 2
    range-ground-max: 5
    move-or-fire: true

  octopus:
    name: Octopus
    description: A rocket launcher that hits harder, and less far.
    designation: MR-22
    class: artillery
    art: art/octopus.svg
    chassis: treads
    move: 4
    attack-ground: 60
    attack-air: 0
    defence: 30
    range-ground-min: 2
    range-ground-max: 4
    move-or-fire: true

  atlas:
    name: Atlas
    description: The heaviest gun. It must be carried into place.
    designation: SS-80
    class: artillery
    art: art/atlas.svg
    chassis: treads
    move: 0
    attack-ground: 90
    attack-air: 0
    defence: 20
    range-ground-min: 2
    range-ground-max: 6
    move-or-fire: true
    keeps-side-alive: unless-stored

  rabbit:
    name: Rabbit
    description: A missile buggy that strikes and runs.
    designation: MB-5
    class: buggy
    art: art/rabbit.svg
    chassis: treads
    move: 8
    attack-ground: 70
    attack-air: 10
    defence: 20
    range-ground-min: 1
    range-ground-max: 1
    range-air-min: 1
    range-air-max: 1
    move-after-attack: true

  lynx:
    name: Lynx
    description: A missile buggy that fires from two hexes away, and runs.
    designation: MB-4
    class: buggy
    art: art/lynx.svg
    chassis: treads
    move: 6
    attack-ground: 40
    attack-air: 10
    defence: 20
    range-ground-min: 2
    range-ground-max: 2
    range-air-min: 1
    range-air-max: 1
    move-after-attack: true

  seeker:
    name: Seeker
    description: An anti-aircraft tank.
    designation: AAG-4
    class: antiair
    art: art/seeker.svg
    chassis: treads
    move: 6
    attack-ground: 30
    attack-air: 65
    defence: 30
    range-ground-min: 1
    range-ground-max: 1
    range-air-min: 1
    range-air-max: 1

  hawkeye:
    name: Hawkeye
    description: Long-range missiles against aircraft.
    designation: MM107
    class: antiair
    art: art/hawkeye.svg
    chassis: treads
    move: 5
    attack-ground: 0
    attack-air: 85
    defence: 30
    range-air-min: 2
    range-air-max: 5
    move-or-fire: true

  mule:
    name: Mule
    description: A truck for infantry, guns and mines.
    designation: NC-1
    class: transport
    art: art/mule.svg
    chassis: wheels
    move: 6
    attack-ground: 10
    attack-air: 10
    defence: 10
    range-ground-min: 1
    range-ground-max: 1
    range-air-min: 1
    range-air-max: 1
    cargo-slots: 1
    carries: [charlie, kilroy, atlas, trigger]
    carries-from-factory: [panther]

  pelican:
    name: Pelican
    description: An unarmed aircraft that lifts any ground unit.
    designation: C-61
    class: transport
    art: art/pelican.svg
    chassis: air
    move: 9
    attack-ground: 0
    attack-air: 0
    defence: 10
    cargo-slots: 1

  trigger:
    name: Trigger
    description: A mine. It only blocks, and must be carried into place.
    designation: M-77
    class: mine
    art: art/trigger.svg
    chassis: treads
    move: 0
    attack-ground: 0
    attack-air: 0
    defence: 80
    keeps-side-alive: never
