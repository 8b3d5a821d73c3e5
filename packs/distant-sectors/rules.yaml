# yaml-language-server: $schema=../../schemas/fleet.json
rules:
  battle:
    max-turns: 20
    rounds-per-turn: 3
    same-hex-no-fire: true
  map:
    width: 72
    height: 40
  deployment:
    start-distance: 26
    spacing: 2
    rank-width: 20
    rank-gap: 2
  initiative:
    die: 100
    per-affordable-hex: 10
  weight-classes:
    heavy-from: 16
    battle-line-from: 32
  to-hit:
    die: 10
    needed: 6
    crew-rating: 0
    hexes-moved-per-pip: 4
    light-at-heavy: -0.5
    heavy-at-light: -0.5
  missiles:
    heavy-at-light-evade-chance: 0.05
  point-defence:
    range: 3
    chance-per-point: 0.18
    max-chance: 0.7
  screening:
    range: 2
    chance-per-point: 0.15
    max-chance: 0.6
  reserve:
    out-of-danger-fraction: 0.27
    engaged-floor: 0.48
    threat-margin: 6
    threat-bubble: 4
  damage:
    hits-to-drop-shield: 2
    hits-to-disable-sensors: 5
    table-for-face: {1: forward, 2: forward, 3: forward, 4: flank, 5: rear, 6: flank}
    tables:
      forward: [sensors, sensors, bridge, grid-weapons, shield-1, shield-2, shield-3]
      flank: [grid-weapons, grid-weapons, weapon-mount, grid-shields, shield-4, shield-6]
      rear: [core, core, grid-manoeuvre, grid-shields, shield-5]
    inert: [bridge, grid-weapons, grid-shields, grid-manoeuvre]
  detonation:
    radius: 3
    divisor: 3
  sensing:
    mode: open
    radius-by-rating: {0: 0, 1: 18, 2: 26, 3: 34, 4: 42, 5: 50}
    quarters-from: 2
    tenths-from: 3
  helm:
    min-preferred-range: 4
    missile-weight-divisor: 3
    withdraw-fire-fraction: 0.7
    formation:
      leash: 4
      escort-station: 3
    arrive-together:
      support-range: 3
      patience-rounds: 24
    heading:
      live-shield-bonus: 0.5
      bow-bonus: 0.25
      defence-weight: 0.8
    weak-arcs:
      rear-bonus: 0.5
      flank-bonus: 0.25
      aim-slack: 2
      steer-slack: 3
      min-gain: 0.4
      flank-within: 6
      orbit-slack: 1
    evasion:
      threat-ratio: 1.6
      reduce-to: 0.5
      range-slack: 2
    standoff:
      escorts: 2
