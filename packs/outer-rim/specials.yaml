# yaml-language-server: $schema=../../schemas/fleet.json
specials:
  tractor-beam:
    description: A hit drags its target toward the firer, unless the target is the heavier.
    script: scripts/tractor-beam.lua
    attaches-to: [weapons]
    params:
      pull: {type: integer, default: 3, minimum: 0, maximum: 50, description: The most hexes that a hit drags a ship}

  minefield:
    description: The side's minelayers throw mines, which go off when an enemy comes near.
    script: scripts/minefield.lua
    attaches-to: [factions] # On a ship, its mines would vanish with it.
    params:
      mines: {type: integer, default: 3, minimum: 0, maximum: 100, description: The mines that each ship tagged `minelayer` carries}
      power: {type: number, default: 3, minimum: 0, maximum: 1000, description: The cost of laying one}
      range: {type: integer, default: 6, minimum: 0, maximum: 100, description: How far one can be thrown}
      radius: {type: integer, default: 1, minimum: 0, maximum: 10, description: How near an enemy sets one off}
      damage: {type: number, default: 10, minimum: 0, maximum: 1000, description: What one does}
      alert-range: {type: integer, default: 12, minimum: 0, maximum: 1000, description: How near an enemy must be for the helm to lay one}
    state: {mines: []}
    piece-state: {laid: 0}
    hooks: {ship-stepped: everyone}
    orders:
      mine: {per: action, takes: cell, description: Throw a mine into this hex.}
    gauges:
      mines: {colour: orange, seen-by: side}
    overlays:
      mined: {colour: orange, style: hazard, seen-by: side}

  boarding:
    description: The ship's troops try to take over a damaged enemy alongside.
    script: scripts/boarding.lua
    attaches-to: [hulls, ships]
    params:
      parties: {type: integer, default: 3, minimum: 0, maximum: 100, description: The attempts that it can make in a battle}
      range: {type: integer, default: 2, minimum: 1, maximum: 100, description: How near the enemy must be}
      most-structure: {type: number, default: 0.75, minimum: 0, maximum: 1, description: The largest share of its structure that the enemy may have left}
      die: {type: integer, default: 10, minimum: 1, maximum: 100, description: Each side adds a roll of this to its `assault`}
    state: {sent: 0}
    orders:
      board: {per: action, takes: piece, description: Board this enemy.}
    gauges:
      parties: {name: boarding parties, colour: red}

  repair-tender:
    description: At the start of each turn, the ship mends one friend nearby.
    script: scripts/repair-tender.lua
    attaches-to: [hulls, ships]
    params:
      range: {type: integer, default: 4, minimum: 0, maximum: 60, description: How near the friend must be}
      power: {type: number, default: 8, minimum: 0, maximum: 1000, description: The cost of a turn's work}
      structure: {type: number, default: 5, minimum: 0, maximum: 1000, description: The most structure that it gives back}
    orders:
      repair: {takes: piece, tried: false, description: 'Mend this friend, and not the worst damaged.'}
    overlays:
      reach: {name: repair range, colour: green, style: outline, seen-by: side}
