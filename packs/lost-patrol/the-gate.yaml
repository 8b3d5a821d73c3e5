# yaml-language-server: $schema=../../schemas/ground.json
scenarios:
  the-gate:
    name: The gate
    rows: |
      M M M M M . . . w . .
      M . . h M . . . . . h
      . . . . h - - - . . .
      B - - - - . . . - - -
      . . h . M M . h . . .
      M M M M M M . . . w .
    rules: {battle: {max-turns: 7}, victory: {elimination: false}}
    buildings:
      camp: {at: [0, 3], owner: union}
    sides:
      union:
        faction: union
        pieces:
          ember: {type: bison, at: [2, 2]}
          escort: {type: lenet, at: [2, 3]}
          gunner:
            type: hadrian
            at: [1, 2]
            specials: {aura: {radius: 2, attack: 0, defence: 20}}
      xenon:
        faction: xenon
        player: classic
        pieces:
          vanguard: {type: bison, count: 2, near: [9, 3]}
          storm: {type: panther, at: [10, 1]}
    objectives:
      gate:
        text: Keep the camp until the shuttle lifts, at the end of turn 7.
        survive: {turns: 7}
    events:
      wave:
        when: {turn: 2, every: 3}
        do:
          - reinforce: {side: xenon, pieces: {wave: {type: charlie, at: [10, 3]}}}
