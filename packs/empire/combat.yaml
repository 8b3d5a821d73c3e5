# yaml-language-server: $schema=../../schemas/ground.json
# Two kinds of this pack's own. They are checked, patched and edited like the engine's.
kinds:
  attack-matrix:
    title: matrix row
    description: How well one sort of unit attacks each of the others.
    properties:
      against:
        type: object
        propertyNames: {x-ref: attack-matrix}
        additionalProperties: {type: integer, minimum: 0, maximum: 10000, x-unit: "%"}
        default: {}
        description: What its strength counts for against each sort. It cannot attack one that has 0, or is left out.
  combat-tables:
    title: combat table
    description: What a roll of the die does to both units, at some odds.
    required: [odds, attacker, defender]
    properties:
      odds:
        type: array
        items: {type: integer, minimum: 1, maximum: 1000}
        minItems: 2
        maxItems: 2
        description: The attacker's strength to the defender's, such as `[3, 2]`.
      attacker:
        type: array
        items: {type: integer, minimum: 0, maximum: 100, x-unit: "%"}
        minItems: 12
        maxItems: 12
        description: For each roll from 1 to 12, the share of its strength that the attacker keeps.
      defender:
        type: array
        items: {type: integer, minimum: 0, maximum: 100, x-unit: "%"}
        minItems: 12
        maxItems: 12
        description: For the same rolls, the share that the defender keeps.

attack-matrix:
  army:
    against:
      army: 100
      spy: 300
      fighter: 100
      bomber: 100
      icbm: 100
      patrol-boat: 100
      destroyer: 100
      submarine: 100
      transport: 100
      carrier: 100
      battleship: 100
  spy:
    against:
      army: 0
      spy: 0
      fighter: 0
      bomber: 0
      icbm: 0
      patrol-boat: 0
      destroyer: 0
      submarine: 0
      transport: 0
      carrier: 0
      battleship: 0
  fighter:
    against:
      army: 50
      spy: 100
      fighter: 100
      bomber: 400
      icbm: 200
      patrol-boat: 100
      destroyer: 100
      submarine: 200
      transport: 150
      carrier: 100
      battleship: 100
  bomber:
    against:
      army: 150
      spy: 150
      fighter: 25
      bomber: 50
      icbm: 0
      patrol-boat: 100
      destroyer: 150
      submarine: 150
      transport: 150
      carrier: 200
      battleship: 200
  icbm:
    name: ICBM
    against:
      army: 100
      spy: 100
      fighter: 100
      bomber: 100
      icbm: 100
      patrol-boat: 100
      destroyer: 100
      submarine: 100
      transport: 100
      carrier: 100
      battleship: 100
  patrol-boat:
    against:
      army: 0
      spy: 0
      fighter: 50
      bomber: 100
      icbm: 0
      patrol-boat: 100
      destroyer: 100
      submarine: 200
      transport: 200
      carrier: 100
      battleship: 100
  destroyer:
    against:
      army: 50
      spy: 50
      fighter: 50
      bomber: 100
      icbm: 0
      patrol-boat: 100
      destroyer: 100
      submarine: 200
      transport: 100
      carrier: 100
      battleship: 100
  submarine:
    against:
      army: 0
      spy: 0
      fighter: 0
      bomber: 0
      icbm: 0
      patrol-boat: 100
      destroyer: 150
      submarine: 100
      transport: 300
      carrier: 300
      battleship: 300
  transport:
    against:
      army: 0
      spy: 0
      fighter: 0
      bomber: 0
      icbm: 0
      patrol-boat: 0
      destroyer: 0
      submarine: 0
      transport: 0
      carrier: 0
      battleship: 0
  carrier:
    against:
      army: 0
      spy: 0
      fighter: 25
      bomber: 25
      icbm: 0
      patrol-boat: 50
      destroyer: 50
      submarine: 50
      transport: 50
      carrier: 100
      battleship: 50
  battleship:
    against:
      army: 50
      spy: 50
      fighter: 50
      bomber: 100
      icbm: 0
      patrol-boat: 100
      destroyer: 100
      submarine: 100
      transport: 100
      carrier: 200
      battleship: 100

combat-tables:
  7-1:
    name: 7 to 1
    odds: [7, 1]
    attacker: [70, 80, 80, 90, 90, 90, 100, 100, 100, 100, 100, 100]
    defender: [50, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  5-1:
    name: 5 to 1
    odds: [5, 1]
    attacker: [0, 60, 70, 80, 80, 90, 90, 90, 100, 100, 100, 100]
    defender: [50, 30, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  3-1:
    name: 3 to 1
    odds: [3, 1]
    attacker: [0, 50, 50, 60, 60, 70, 80, 80, 90, 100, 100, 100]
    defender: [70, 50, 40, 30, 0, 0, 0, 0, 0, 0, 0, 0]
  2-1:
    name: 2 to 1
    odds: [2, 1]
    attacker: [0, 0, 40, 50, 50, 60, 60, 70, 80, 90, 100, 100]
    defender: [80, 60, 50, 50, 40, 30, 0, 0, 0, 0, 0, 0]
  3-2:
    name: 3 to 2
    odds: [3, 2]
    attacker: [0, 0, 0, 30, 40, 50, 60, 60, 70, 80, 90, 100]
    defender: [90, 70, 60, 50, 50, 40, 30, 0, 0, 0, 0, 0]
  1-1:
    name: 1 to 1
    odds: [1, 1]
    attacker: [0, 0, 0, 0, 30, 40, 50, 60, 60, 70, 80, 100]
    defender: [100, 80, 70, 60, 60, 50, 40, 30, 0, 0, 0, 0]
  2-3:
    name: 2 to 3
    odds: [2, 3]
    attacker: [0, 0, 0, 0, 0, 30, 40, 50, 50, 60, 70, 90]
    defender: [100, 90, 80, 70, 60, 60, 50, 40, 30, 0, 0, 0]
  1-2:
    name: 1 to 2
    odds: [1, 2]
    attacker: [0, 0, 0, 0, 0, 0, 30, 40, 50, 50, 60, 80]
    defender: [100, 100, 90, 80, 70, 60, 60, 50, 50, 40, 0, 0]
  1-3:
    name: 1 to 3
    odds: [1, 3]
    attacker: [0, 0, 0, 0, 0, 0, 0, 0, 30, 40, 50, 70]
    defender: [100, 100, 100, 90, 80, 80, 70, 60, 60, 50, 50, 0]
  1-5:
    name: 1 to 5
    odds: [1, 5]
    attacker: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 30, 50]
    defender: [100, 100, 100, 100, 90, 90, 90, 80, 80, 70, 60, 0]
  1-7:
    name: 1 to 7
    odds: [1, 7]
    attacker: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 50]
    defender: [100, 100, 100, 100, 100, 100, 90, 90, 90, 80, 80, 70]
