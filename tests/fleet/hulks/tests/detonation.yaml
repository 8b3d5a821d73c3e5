# yaml-language-server: $schema=../../../../schemas/fleet.json
tests:
  frigate-about-to-blow:
    sides:
      west:
        pieces:
          frigate: {type: earth-frigate, at: [0, 0]}
          friend: {type: light-hulk, at: [1, 0]}
      east:
        pieces:
          near: {type: light-hulk, at: [-2, 0]}
          far: {type: light-hulk, at: [0, 3]}
          clear: {type: light-hulk, at: [0, -4]}

  a-wreck-explodes-once-at-the-end-of-the-round-and-hurts-both-sides:
    # A yield of 10, divided by 3, 6 and 9.
    extends: frigate-about-to-blow
    terrain: {moon: {type: moon, at: [-1, 0]}}
    steps:
      - hit: {frigate: {damage: 8, bypasses-shields: true}}
        advance: upkeep
        expect: {frigate: {alive: false}, friend: {structure: 100}}
      - advance: round
        expect: {friend: {structure: 96}, near: {structure: 98}, far: {structure: 98}, clear: {structure: 100}}
      - advance: turn
        expect: {friend: {structure: 96}}

  a-wreck-with-no-power-left-does-no-harm:
    extends: frigate-about-to-blow
    steps:
      - set: {frigate: {power: 0}}
        hit: {frigate: {damage: 8}}
        advance: round
        expect: {frigate: {alive: false}, friend: {structure: 100}}

  a-blast-in-a-ships-own-hex-strikes-its-bow-shield-and-is-not-screened:
    extends: frigate-about-to-blow
    sides:
      west:
        pieces:
          friend: {type: earth-heavy-cruiser, at: [0, 0], facing: 4}
          escort: {type: earth-destroyer, at: [2, 0]}
    steps:
      - dice: {screen: true}
        orders: {friend: {reserve: 1}, escort: {reserve: 1}}
        hit: {frigate: {damage: 8, bypasses-shields: true}}
        advance: round
        expect: {friend: {structure: 45, power: 46}}
        log: [West friend stops it all on its bow shield]

  larger-yields-go-first-and-their-victims-explode-in-a-further-wave:
    # The destroyer yields 16, the frigate 10, and the cruiser that the first blast kills 48.
    extends: frigate-about-to-blow
    sides:
      east:
        pieces:
          destroyer: {type: earth-destroyer, at: [10, 0]}
          cruiser: {type: earth-heavy-cruiser, at: [11, 0], facing: 3}
          bystander: {type: light-hulk, at: [14, 0]}
    steps:
      - set: {cruiser: {structure: 1, shields: {2: down}}}
        orders: {cruiser: {reserve: 1}}
        hit: {frigate: {damage: 8, bypasses-shields: true}, destroyer: {damage: 14, bypasses-shields: true}}
        advance: round
        expect: {bystander: {structure: 94}}
        log: [wreck of East destroyer, East cruiser is destroyed, wreck of West frigate, wreck of East cruiser]
