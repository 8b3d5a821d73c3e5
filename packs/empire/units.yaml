# yaml-language-server: $schema=../../schemas/ground.json
# What Empire adds to the engine's units. The scripts read these, so a mod's unit needs no Lua.
fields:
  units:
    attack:
      type: string
      enum: [normal, nuclear, spy]
      default: normal
      description: How it attacks. A spy never does.
    fights-as: {type: string, x-ref: attack-matrix, default: "empire:army", description: Its row and column of the attack matrix.}
    cost: {type: integer, default: 0, minimum: 0, x-unit: turns, description: The time to build one. With 0 no city builds it.}
    first-cost: {type: integer, default: 0, minimum: 0, x-unit: turns, description: The time to build a city's first. With 0 it is as `cost`.}
    fuel: {type: integer, default: 0, minimum: 0, description: The steps and attacks that it can make between landings. With 0 it needs none.}
    city-defence: {type: integer, default: 50, minimum: 1, x-unit: "%", description: What its strength counts for when it defends in its side's city.}
    city-repair: {type: integer, default: 0, minimum: 0, description: The strength that it regains each turn in its side's city.}
    self-repair: {type: integer, default: 0, minimum: 0, description: The strength that it regains each turn anywhere else.}
    blast-radius: {type: integer, default: 0, minimum: 0, maximum: 100, x-unit: cells, description: How far its nuclear attack reaches from the target.}
    escort: {type: boolean, default: false, description: Whether it fires first at a unit that attacks its square.}
    intercept: {type: boolean, default: false, description: Whether it fires at an enemy that enters a square beside it.}
    per-city: {type: number, default: 0, minimum: 0, x-hidden: true, description: How many the computer keeps for each of its cities. The other cities build armies.}

units:
  unit:
    abstract: true
    sight: 1
    range-ground-max: 1
    range-air-max: 1
    keeps-side-alive: never

  army:
    description: Takes cities, and holds them better than anything else.
    extends: unit
    chassis: land
    class: infantry
    art: art/army.svg
    fights-as: army
    move: 1
    strength: 1
    cost: 5
    first-cost: 6
    city-defence: 150
    captures: true
    keeps-side-alive: always
    value: 25

  spy:
    description: Sees far and walks through enemies, but cannot fight.
    extends: unit
    chassis: land
    class: infantry
    art: art/spy.svg
    fights-as: spy
    attack: spy
    infiltrates: true
    move: 2
    strength: 1
    cost: 10
    first-cost: 12
    sight: 2
    city-defence: 100
    value: 50

  fighter:
    description: A fast scout that fires on whatever comes near. It must land before its fuel runs out.
    extends: unit
    chassis: air
    class: air
    art: art/fighter.svg
    fights-as: fighter
    move: 8
    strength: 1
    cost: 10
    first-cost: 12
    city-defence: 50
    fuel: 32
    escort: true
    intercept: true
    value: 50
    per-city: 0.15

  bomber:
    description: Slower than a fighter, and deadly to armies and ships.
    extends: unit
    chassis: air
    class: air
    art: art/bomber.svg
    fights-as: bomber
    move: 4
    strength: 2
    cost: 20
    first-cost: 24
    city-defence: 50
    fuel: 24
    city-repair: 1
    value: 100
    per-city: 0.05

  icbm:
    name: ICBM
    description: Destroys everything on and around its target, and itself.
    extends: unit
    chassis: missile
    class: missile
    art: art/icbm.svg
    fights-as: icbm
    attack: nuclear
    move: 20
    strength: 1
    cost: 50
    first-cost: 60
    city-defence: 50
    fuel: 20
    blast-radius: 1
    value: 250
    per-city: 0.04

  patrol-boat:
    description: A fast, cheap scout that fires on ships as they pass.
    extends: unit
    chassis: sea
    class: ship
    art: art/patrol-boat.svg
    fights-as: patrol-boat
    move: 4
    strength: 1
    cost: 15
    first-cost: 18
    city-defence: 50
    intercept: true
    value: 75

  destroyer:
    description: Hunts submarines, and strikes first at whatever attacks its square.
    extends: unit
    chassis: sea
    class: ship
    art: art/destroyer.svg
    fights-as: destroyer
    move: 2
    strength: 3
    cost: 20
    first-cost: 24
    city-defence: 50
    city-repair: 1
    escort: true
    value: 100
    per-city: 0.15

  submarine:
    description: Sinks ships far larger than itself.
    extends: unit
    chassis: sea
    class: ship
    art: art/submarine.svg
    fights-as: submarine
    move: 2
    strength: 2
    cost: 20
    first-cost: 24
    city-defence: 50
    city-repair: 1
    value: 100
    per-city: 0.08

  transport:
    description: Carries six armies or spies. It cannot fight.
    extends: unit
    chassis: sea
    class: ship
    art: art/transport.svg
    fights-as: transport
    move: 2
    strength: 1
    cost: 30
    first-cost: 36
    city-defence: 50
    cargo-slots: 6
    carries: [army, spy]
    value: 150
    per-city: 0.4

  carrier:
    description: Carries a fighter for each point of strength that it has left.
    extends: unit
    chassis: sea
    class: ship
    art: art/carrier.svg
    fights-as: carrier
    move: 2
    strength: 8
    cost: 30
    first-cost: 36
    city-defence: 25
    city-repair: 1
    cargo-slots: 8
    carries: [fighter]
    value: 150

  battleship:
    description: The strongest ship. It also shells the shore.
    extends: unit
    chassis: sea
    class: ship
    art: art/battleship.svg
    fights-as: battleship
    move: 2
    strength: 10
    cost: 40
    first-cost: 48
    city-defence: 25
    city-repair: 1
    value: 200
    per-city: 0.05
