# yaml-language-server: $schema=../../schemas/ground.json
scenarios:
  the-way-home:
    name: The way home
    rows: |
      M . . h . v . . . w . M
      . . . . . v . h . . . .
      - - - - - = - - . . h .
      . h . . . v . . - - - -
      . . . w . v . . . . . .
      M M . . . v . . w . . M
    rules: {battle: {max-turns: 8}, victory: {elimination: false}}
    sides:
      union:
        faction: union
        pieces:
          ember: {type: bison, at: [8, 3]}
          escort: {type: lenet, at: [8, 2]}
          patrol: {type: mule, at: [11, 3]}
      xenon:
        faction: xenon
        player: classic
        pieces:
          sentry: {type: bison, at: [5, 2], experience: 4, specials: {guard: {within: 0}}}
    objectives:
      home:
        text: Clear the bridge, and bring the patrol's truck to the west road.
        escort: {pieces: [patrol], at: [0, 2]}
      ember:
        text: Keep Ember alive.
        survive: {pieces: [ember]}
        optional: true
    events:
      warning:
        when: {turn: 1}
        if: {mercy: true}
        do:
          - say: That sentry served under me. Let me talk to him.
            speaker: The driver
          - change-side: {pieces: [sentry], to: union}
          - reinforce: {side: xenon, pieces: {rearguard: {type: charlie, at: [2, 1]}}}
      pursuit:
        when: {turn: 3}
        do:
          - reinforce: {side: xenon, pieces: {hunter: {type: rabbit, at: [11, 1]}}}
    variables: {mercy: false}
