# yaml-language-server: $schema=../../../schemas/ground.json
scenarios:
  the-gap:
    name: The gap
    description: Three heavy tanks and their zones of control shut a pass.
    rows: |
      . . h h M M M M M h . . . . .
      . . . h h M M M h . . . w . .
      . . . . h M M M h . . w w . .
      . . F . . h M M . . . . . . .
      . . - . . . h . . . . . . . .
      . B - - - - - - - - - - - B .
      . . . . . . h . . . . . . . .
      . . . . . h M M . . h . . . .
      h . . . h M M M h . h h . . .
      h h . . h M M M M h . . . . h
      M h . h M M M M M h . . . h M
    rules: {battle: {max-turns: 12}}
    buildings:
      west-base: {at: [1, 5], owner: union}
      west-works: {at: [2, 3], owner: union}
      east-base: {at: [13, 5], owner: xenon}
    sides:
      union:
        faction: union
        pieces:
          veterans: {type: bison, count: 2, near: [2, 7]}
          left-wall: {type: polar, at: [4, 4]}
          middle-wall: {type: polar, at: [4, 5]}
          right-wall: {type: polar, at: [4, 6]}
          gun: {type: hadrian, at: [3, 4]}
      xenon:
        faction: xenon
        player: classic
        pieces:
          van: {type: bison, count: 3, near: [11, 5]}
          north-tank: {type: lenet, at: [10, 3]}
          north-climbers: {type: charlie, at: [9, 1]}
          south-climbers: {type: charlie, at: [9, 8]}
          company: {type: kilroy, at: [10, 6]}
    objectives:
      main: {text: Keep your base for 12 turns., survive: {side: union, turns: 12}}
    events:
      climbers:
        when: {turn: 2}
        do:
          - {speaker: Quill, say: "Infantry on the mountains, north and south. The Polars cannot stop that. Keep something near the base."}
      second-wave:
        when: {turn: 3}
        do:
          - reinforce:
              side: xenon
              pieces:
                second-tanks: {type: bison, count: 2, near: [14, 5]}
                second-company: {type: charlie, near: [14, 3]}
      third-wave:
        when: {turn: 5}
        do:
          - {speaker: Tarn, say: "You stand well, Colonel. But every hour that you stand there, the Sling is charging."}
          - reinforce:
              side: xenon
              pieces:
                third-tanks: {type: polar, count: 2, near: [14, 5]}
