# yaml-language-server: $schema=../../schemas/fleet.json
specials:
  photonic-cannon:
    description: The weapon fires only once it has been charged, over several turns in which its ship cannot move.
    script: scripts/photonic-cannon.lua
    attaches-to: [weapons]
    params:
      charge-needed: {type: number, default: 72, minimum: 1, maximum: 1000, description: The charge at which it is ready}
      draw-per-turn: {type: number, default: 20, minimum: 0, maximum: 1000, description: The most power that it draws in a turn}
      hold-draw-per-turn: {type: number, default: 4, minimum: 0, maximum: 1000, description: The cost of each turn of waiting once ready}
      cooldown-turns: {type: integer, default: 2, minimum: 0, maximum: 100, description: The turns without charging after a shot}
      to-hit: {type: number, default: 2, minimum: -20, maximum: 20, description: Added to its roll}
      to-hit-by-target:
        type: object
        description: Added to its roll, by the class of the target
        default: {}
        properties:
          battle-line: {type: number, default: 0, minimum: -20, maximum: 20}
          heavy: {type: number, default: -1, minimum: -20, maximum: 20}
          light: {type: number, default: -5, minimum: -20, maximum: 20}
      evasion-multiplier: {type: number, default: 2, minimum: 0, maximum: 10, description: How many times the target's evasion counts}
      wait-for-heavy-turns: {type: integer, default: 2, minimum: 0, maximum: 100, description: The turns that it waits before it fires at a light ship unbidden}
      start-range: {type: integer, default: 20, minimum: 0, maximum: 1000, description: How near an enemy must be for the helm to start charging}
      vent-after-turns: {type: integer, default: 3, minimum: 1, maximum: 100, description: The ready turns without a target after which the helm vents}
      helm-weight: {type: number, default: 9, minimum: 0, maximum: 1000, description: The helm thinks of it as a beam of this power}
    state: {charge: 0, cooling: 0, waited: 0, idle: 0}
    orders:
      spinal: {takes: choice, choices: [charge, vent], description: 'Start charging the cannon, or throw its charge away.'}
    gauges:
      charge: {name: cannon, colour: cyan}
    overlays:
      arc: {name: cannon ready, colour: cyan}

  hypershield-wall:
    description: A barrier ahead of the ship, which soaks up fire aimed at its side and which enemies cannot cross.
    script: scripts/hypershield-wall.lua
    attaches-to: [hulls, ships]
    params:
      distance: {type: integer, default: 2, minimum: 1, maximum: 20, description: How many hexes ahead its centre is}
      width: {type: integer, default: 5, minimum: 1, maximum: 41, description: Its width in hexes; an even width is rounded down to an odd one}
      draw-per-turn: {type: number, default: 20, minimum: 0, maximum: 1000, description: The most power that it draws in a turn}
      absorption-per-power: {type: number, default: 2, minimum: 0, maximum: 100, description: The damage that each point of power absorbs}
      raise-range: {type: integer, default: 20, minimum: 0, maximum: 1000, description: How near an enemy must be for the helm to raise it}
    state: {pool: 0}
    hooks: {before-hit: side}
    orders:
      wall: {takes: number, min: 0, description: The power to put into the Wall this turn.}
    gauges:
      pool: {name: wall, colour: orange}
    overlays:
      wall: {name: Hypershield Wall, colour: orange}

  warp-jump:
    description: As its action, a ship leaps to a hex astern of an enemy.
    script: scripts/warp-jump.lua
    attaches-to: [factions, hulls, ships]
    params:
      range: {type: integer, default: 10, minimum: 0, maximum: 1000, description: The longest jump}
      power-fraction: {type: number, default: 0.35, minimum: 0, maximum: 1, description: The share of its full pool that a jump costs}
      fleet-fraction: {type: number, default: 0.6, minimum: 0, maximum: 1, description: The share of a fleet that may jump in one turn}
      min-gain: {type: integer, default: 4, minimum: -1000, maximum: 1000, description: How much nearer its target a jump must bring a ship}
      uses-per-turn: {type: integer, default: 1, minimum: 0, maximum: 10, description: The jumps that one ship may make in a turn}
      landing-turn: {type: integer, default: 1, minimum: 0, maximum: 3, description: The hexsides that a ship turns as it lands}
    state: {jumpers: []}
    piece-state: {uses: 0}
    orders:
      warp: {per: action, description: 'Jump astern of the target, or else of the nearest enemy.'}
    gauges:
      jumps: {name: warp, colour: green, seen-by: side}
    overlays:
      arrivals: {name: warped in, colour: green, seen-by: side}

  emergency-burst:
    description: A ship adds free hexes to a move, at a cost to its structure and its aim.
    script: scripts/emergency-burst.lua
    attaches-to: [factions, hulls, ships]
    params:
      extra-hexes: {type: integer, default: 5, minimum: 0, maximum: 100, description: The most hexes that a burst adds}
      stress-damage: {type: number, default: 1, minimum: 0, maximum: 1000, description: The structure that a burst costs}
      to-hit: {type: number, default: -2, minimum: -20, maximum: 20, description: Added to the ship's rolls for the rest of the turn}
      uses-per-turn: {type: integer, default: 1, minimum: 0, maximum: 10, description: The bursts that one ship may make in a turn}
    state: {strained: []}
    piece-state: {uses: 0}
    orders:
      burst: {per: move, takes: integer, min: 0, max: 100, description: The free hexes to add to this move.}
    gauges:
      bursts: {name: burst, colour: red, seen-by: side}
    overlays:
      strained: {name: strained by a burst, colour: red, seen-by: side}

  command-aura:
    description: Friends near the ship aim better and scan further.
    script: scripts/command-aura.lua
    attaches-to: [hulls, ships]
    params:
      radius: {type: integer, default: 6, minimum: 0, maximum: 60, description: How near a friend must be}
      to-hit: {type: number, default: 1, minimum: -20, maximum: 20, description: Added to a friend's rolls}
      scan-range: {type: integer, default: 5, minimum: 0, maximum: 1000, description: The hexes added to a friend's scans}
    hears: side
    overlays:
      aura: {name: command aura, colour: gold}
