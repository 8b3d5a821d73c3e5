# yaml-language-server: $schema=../../schemas/fleet.json
# Ranges are in hexes, for a hull whose `reach` is 1.
weapons:
  laser-cannon:
    description: The longest beam, and the most even.
    kind: beam
    max-power: 5
    bands:
      short: {to: 6, damage: 2, to-hit: 2}
      medium: {to: 11, damage: 1, to-hit: 1}
      long: {to: 15, damage: 0, to-hit: 0}
      extreme: {to: 18, damage: 0, to-hit: -2}

  blaster-beam:
    description: Hits hard, but only up close.
    kind: beam
    max-power: 5
    bands:
      short: {to: 4, damage: 3, to-hit: 2}
      medium: {to: 9, damage: 2, to-hit: 1}
      long: {to: 13, damage: 0, to-hit: -1}
      extreme: {to: 17, damage: 0, to-hit: -2}

  heavy-blaster:
    description: The strongest beam, and the least accurate from afar.
    kind: beam
    max-power: 6
    bands:
      short: {to: 5, damage: 3, to-hit: 2}
      medium: {to: 9, damage: 2, to-hit: 1}
      long: {to: 13, damage: 0, to-hit: -2}
      extreme: {to: 16, damage: 0, to-hit: -4}

  neutronic-missile:
    description: Does the same damage at any range.
    kind: missile
    arming-power: 2
    damage: 10
    bands:
      short: {to: 20, damage: 0}

  plasma-torpedo:
    description: Devastating at point-blank range, and fades quickly.
    kind: missile
    arming-power: 3
    damage: 18
    spread: 5
    bands:
      short: {to: 4, damage: 0}
      medium: {to: 8, damage: -6}
      long: {to: 13, damage: -11}
      extreme: {to: 17, damage: -15}

  photonic-cannon:
    description: Takes turns to charge, and then goes through any shield.
    kind: spinal
    firing-power: 6
    damage: 26
    spread: 8
    bypasses-shields: true
    bands:
      short: {to: 6, damage: 0, to-hit: -2}
      medium: {to: 16, damage: 0, to-hit: 1}
      long: {to: 26, damage: 0, to-hit: 0}
    specials:
      photonic-cannon: {}
