# The ready-made specials of the fleet engine. Any pack can attach them by these ids.
specials:
  aura:
    description: Ships near this one aim better or are harder to hit, or the reverse. Of several auras that help, only the best counts.
    script: fleet/aura.lua
    attaches-to: [hulls, ships]
    hears: everyone
    params:
      radius: {type: integer, default: 4, minimum: 1, maximum: 60, description: 'How far it reaches, in hexes'}
      affects: {type: string, enum: [friends, enemies], default: friends, description: Whom it works on}
      to-hit: {type: number, default: 1, minimum: -10, maximum: 10, description: Added to their rolls to hit}
      evasion: {type: number, default: 0, minimum: -10, maximum: 10, description: Taken off rolls to hit them}
    overlays:
      aura: {}

  regeneration:
    description: The ship regains structure at the start of each turn.
    script: fleet/regeneration.lua
    attaches-to: [hulls, ships]
    params:
      structure: {type: number, default: 2, minimum: 0, maximum: 100, description: How much it regains}
      terrain: {type: array, items: {type: string, x-ref: terrain}, default: [], description: Only inside one of these. Empty for anywhere}

  bonus:
    description: The ship, or the weapon, fires better at some enemies or from some terrain.
    script: fleet/bonus.lua
    attaches-to: [hulls, ships, weapons, factions]
    params:
      to-hit: {type: number, default: 0, minimum: -10, maximum: 10, description: Added to its rolls to hit}
      damage: {type: integer, default: 25, minimum: -100, maximum: 300, description: The percent added to its damage}
      against: {type: array, items: {type: string}, default: [], description: Only at a ship with one of these tags. Empty for any}
      terrain: {type: array, items: {type: string, x-ref: terrain}, default: [], description: Only from inside one of these. Empty for anywhere}

  hazard:
    description: A ship that ends a turn in this terrain may lose structure. Shields do not help.
    script: fleet/hazard.lua
    attaches-to: [terrain]
    params:
      damage: {type: number, default: 2, minimum: 0, maximum: 100, description: The structure that it loses}
      chance: {type: number, default: 1, minimum: 0, maximum: 1, description: How likely that is}

  ability:
    description: An order that the ship can give every few turns, to mend itself, fight harder for a turn, or hit the enemies round it.
    script: fleet/ability.lua
    attaches-to: [hulls, ships]
    params:
      cooldown: {type: integer, default: 3, minimum: 1, maximum: 50, description: 'How long until it can be used again, in turns'}
      repair: {type: number, default: 0, minimum: 0, maximum: 100, description: The structure that it regains}
      power: {type: number, default: 6, minimum: 0, maximum: 100, description: Added to its pool for that turn}
      to-hit: {type: number, default: 0, minimum: 0, maximum: 10, description: Added to its rolls to hit for that turn}
      damage: {type: number, default: 0, minimum: 0, maximum: 100, description: The hit that each enemy in `radius` takes}
      radius: {type: integer, default: 2, minimum: 1, maximum: 60, description: 'How far that hit reaches, in hexes'}
    state: {ready-on: 0, used-on: 0}
    orders:
      use-ability: {tried: false, description: Use its ability as this turn starts.}
    gauges:
      ability: {colour: cyan}

  handicap:
    description: Makes a side, or one ship, stronger or weaker.
    script: fleet/handicap.lua
    attaches-to: [factions, hulls, ships]
    params:
      to-hit: {type: number, default: 0, minimum: -10, maximum: 10, description: Added to rolls to hit}
      damage: {type: integer, default: 0, minimum: -100, maximum: 300, description: The percent added to the damage of shots}

  guard:
    description: When the helm flies it, the ship keeps its place and fires from there, until an enemy comes near or it is hurt.
    script: fleet/guard.lua
    attaches-to: [hulls, ships, factions]
    priority: -1
    params:
      within: {type: integer, default: 12, minimum: 0, maximum: 200, description: 'How near an enemy must come, in hexes. With 0 it never leaves'}
    piece-state: {roused: false}

  idle:
    description: A computer player that does nothing, to show that a mission cannot be won by waiting.
    script: idle.lua
    attaches-to: [factions]
    priority: 1000
