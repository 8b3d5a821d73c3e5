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
