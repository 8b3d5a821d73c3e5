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
      spinal: {takes: choice, choices: [charge, vent], tried: false, description: 'Start charging the cannon, or throw its charge away.'}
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
      wall: {takes: number, min: 0, tried: false, description: The power to put into the Wall this turn.}
    gauges:
      pool: {name: wall, colour: orange}
    overlays:
      wall: {name: Hypershield Wall, colour: orange, style: wall}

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
      burst: {per: move, takes: integer, min: 0, max: 100, tried: false, description: The free hexes to add to this move.}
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
    gauges:
      directed: {name: ships directed}
    overlays:
      aura: {name: command aura, colour: gold, style: outline}

  strike-craft:
    description: Squadrons that raid ships near their carrier, or patrol against raids and missiles.
    script: scripts/strike-craft.lua
    attaches-to: [hulls, ships]
    params:
      hangars:
        type: array
        description: The squadrons that the ship carries, in the order that they launch
        default: [{type: interceptor, squadrons: 2, strength: 6}, {type: bomber, squadrons: 2, strength: 4}]
        items:
          type: object
          required: [type]
          properties:
            type: {type: string, description: A key of `types`}
            squadrons: {type: integer, default: 1, minimum: 0, maximum: 100}
            strength: {type: integer, default: 4, minimum: 1, maximum: 100, description: The craft in each}
      types:
        type: object
        description: The types of craft, by one-word names of your own
        x-translate: keys
        default:
          interceptor: {damage: 5, hit-chance: 0.6, dogfight-chance: 0.3, point-defence-multiplier: 1, max-target-weight: 4, patrols: true, prefers: nearest}
          bomber: {damage: 8, hit-chance: 0.4, dogfight-chance: 0.1, point-defence-multiplier: 2.2, min-target-weight: 8, patrols: false, prefers: heaviest}
        additionalProperties:
          type: object
          properties:
            damage: {type: number, default: 5, minimum: 0, maximum: 1000, description: What each hit does}
            hit-chance: {type: number, default: 0.5, minimum: 0, maximum: 1, description: For each craft that attacks}
            dogfight-chance: {type: number, default: 0.1, minimum: 0, maximum: 1, description: For each craft to down another}
            point-defence-multiplier: {type: number, default: 1, minimum: 0, maximum: 100, description: How open it is to flak}
            min-target-weight: {type: integer, default: 0, minimum: 0, maximum: 1000000, description: The lightest ship that it raids}
            max-target-weight: {type: integer, default: 1000000, minimum: 0, maximum: 1000000, description: The heaviest ship that it raids}
            patrols: {type: boolean, default: false, description: Whether it can patrol; craft that cannot count as bombers}
            prefers: {type: string, enum: [nearest, heaviest], default: nearest, description: Which target it picks}
      strike-round: {type: integer, default: 1, minimum: 1, maximum: 10, description: The round at whose start the raids fly}
      strike-radius: {type: integer, default: 12, minimum: 0, maximum: 60, description: How far from the carrier its craft act}
      launch-range: {type: integer, default: 18, minimum: 0, maximum: 1000, description: How near an enemy must be for squadrons to fly}
      standoff-range: {type: integer, default: 11, minimum: 0, maximum: 1000, description: The range that the helm keeps while it has craft}
      launch-power: {type: number, default: 2, minimum: 0, maximum: 1000, description: The cost of launching a squadron}
      sustain-power: {type: number, default: 1, minimum: 0, maximum: 1000, description: The cost of keeping one up for another turn}
      replacements-per-turn: {type: integer, default: 1, minimum: 0, maximum: 100, description: The craft that a surviving squadron regains}
      threat-per-enemy-tube: {type: number, default: 0.5, minimum: 0, maximum: 100, description: The craft kept on patrol for each enemy launcher}
      point-defence-kill-per-point: {type: number, default: 0.12, minimum: 0, maximum: 1, description: The chance that each point of point defence downs a raider}
      point-defence-max-kill: {type: number, default: 0.35, minimum: 0, maximum: 1, description: The highest that that chance can be}
      missile-cover-per-craft: {type: number, default: 0.01, minimum: 0, maximum: 1, description: What each craft on patrol adds to the chance of stopping a missile}
      missile-cover-max: {type: number, default: 0.05, minimum: 0, maximum: 1, description: The most that patrols add}
    state: {squadrons: [], patrolling: 0, flying: false}
    orders:
      squadrons: {takes: choice, choices: [raid, patrol, deck], tried: false, description: 'Send every squadron to raid, keep all that can on patrol, or keep them on deck.'}
      strike: {takes: piece, tried: false, description: 'The ship for raids to attack, if they can.'}
    hooks: {message: everyone, interception: side}
    gauges:
      craft: {name: strike craft, colour: green}
    overlays:
      reach: {name: strike radius, colour: green, style: outline}

  cloak:
    description: Hides the ships that are fitted with a cloak, and lets the side scan for the enemy's.
    script: scripts/cloak.lua
    attaches-to: [factions]
    params:
      power-fraction: {type: number, default: 0.45, minimum: 0, maximum: 1, description: The share of its undamaged pool that a cloak costs each turn}
      evade-chance: {type: number, default: 0.4, minimum: 0, maximum: 1, description: The chance each turn that a detected ship is lost again}
      scan-range: {type: integer, default: 10, minimum: 0, maximum: 1000, description: How far a scan finds this side's cloaked ships}
      scan-min-sensors: {type: integer, default: 2, minimum: 0, maximum: 100, description: The sensor rating that a scan needs}
      decloak-quorum: {type: number, default: 0.6, minimum: 0, maximum: 1, description: The share of its cloaked ships that must be in position for the helm to decloak}
      oblique-margin: {type: integer, default: 2, minimum: 0, maximum: 100, description: The helm closes at a slant until it is this far inside scan range}
    state: {has-begun: false}
    piece-state: {phase: visible, scanners: []}
    hooks: {message: everyone, ship-stepped: everyone, after-hit: everyone}
    orders:
      scan: {per: action, takes: integer, min: 1, max: 6, description: Look for cloaked ships off this face.}
      decloak: {description: 'Spend the turn dropping the cloak, for good.'}
    gauges:
      cloak: {colour: purple, seen-by: side}
    overlays:
      cloaked: {colour: purple, seen-by: side}
