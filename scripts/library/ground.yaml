# The ready-made specials of the ground engine. Any pack can attach them by these ids.
specials:
  aura:
    description: Units near this one attack or defend better, or worse. Of several auras that help, only the best counts.
    script: ground/aura.lua
    attaches-to: [units]
    hears: everyone
    params:
      radius: {type: integer, default: 2, minimum: 1, maximum: 20, description: 'How far it reaches, in cells'}
      affects: {type: string, enum: [friends, enemies], default: friends, description: Whom it works on}
      attack: {type: integer, default: 20, minimum: -100, maximum: 300, description: The percent added to their attack}
      defence: {type: integer, default: 0, minimum: -100, maximum: 300, description: The percent added to their defence}
    overlays:
      aura: {}

  regeneration:
    description: The unit regains strength at the start of each of its turns.
    script: ground/regeneration.lua
    attaches-to: [units]
    params:
      strength: {type: integer, default: 1, minimum: 1, maximum: 100, description: How much it regains}
      terrain: {type: array, items: {type: string, x-ref: terrain}, default: [], description: Only on one of these. Empty for anywhere}

  bonus:
    description: The unit fights better against some enemies, or on some terrain.
    script: ground/bonus.lua
    attaches-to: [units, factions]
    params:
      attack: {type: integer, default: 25, minimum: -100, maximum: 300, description: The percent added to its attack}
      defence: {type: integer, default: 0, minimum: -100, maximum: 300, description: The percent added to its defence}
      against: {type: array, items: {type: string}, default: [], description: Only against a unit with one of these tags or classes. Empty for any}
      terrain: {type: array, items: {type: string, x-ref: terrain}, default: [], description: Only while it stands on one of these. Empty for anywhere}

  hazard:
    description: A unit that ends its side's turn on this terrain may lose strength.
    script: ground/hazard.lua
    attaches-to: [terrain]
    params:
      damage: {type: integer, default: 1, minimum: 1, maximum: 100, description: The strength that it loses}
      chance: {type: number, default: 1, minimum: 0, maximum: 1, description: How likely that is}
      aircraft: {type: boolean, default: false, description: Whether it harms aircraft too}

  ability:
    description: An order that the unit can use every few turns, to mend itself, fight harder for a turn, or hurt the enemies round it.
    script: ground/ability.lua
    attaches-to: [units]
    params:
      cooldown: {type: integer, default: 3, minimum: 1, maximum: 50, description: 'How long until it can be used again, in turns'}
      repair: {type: integer, default: 0, minimum: 0, maximum: 100, description: The strength that it regains}
      attack: {type: integer, default: 50, minimum: 0, maximum: 300, description: The percent added to its attack for that turn}
      defence: {type: integer, default: 0, minimum: 0, maximum: 300, description: The percent added to its defence until its next turn}
      damage: {type: integer, default: 0, minimum: 0, maximum: 100, description: The strength that each enemy in `radius` loses}
      radius: {type: integer, default: 1, minimum: 1, maximum: 20, description: 'How far that damage reaches, in cells'}
    state: {ready-on: 0, active: false}
    orders:
      use-ability: {description: Use its ability now. It can still move and fire.}
    gauges:
      ability: {colour: cyan}

  handicap:
    description: Makes a side, or one unit, stronger or weaker.
    script: ground/handicap.lua
    attaches-to: [factions, units]
    params:
      attack: {type: integer, default: 0, minimum: -100, maximum: 300, description: The percent added to attack}
      defence: {type: integer, default: 0, minimum: -100, maximum: 300, description: The percent added to defence}
      experience: {type: integer, default: 0, minimum: -20, maximum: 20, description: The levels added for the length of the battle}

  guard:
    description: When the computer plays it, the unit keeps its place and fires from there, until an enemy comes near or it is hurt.
    script: ground/guard.lua
    attaches-to: [units, factions]
    params:
      within: {type: integer, default: 4, minimum: 0, maximum: 100, description: 'How near an enemy must come, in cells. With 0 it never leaves'}
    piece-state: {roused: false}

  idle:
    description: A computer player that does nothing, to show that a mission cannot be won by waiting.
    script: idle.lua
    attaches-to: [factions]
