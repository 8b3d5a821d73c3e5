# yaml-language-server: $schema=../../../schemas/ground.json
scenarios:
  finders-keepers:
    name: Finders keepers
    description: Three factories stand open, and the fullest is too far to walk to.
    rows: |
      M h . . . . h M M h . . . . h M
      h . . . . . . F . . . . . . . h
      . . . - - - - - - - - - . . . .
      . . - . . h . . . . h . - . B .
      . . - . h M h . . h M . - - - .
      . . - . . M h . . h M h . - . .
      . B - . . h . . . . h . . - . .
      . . - - - - - - - - - - - - . .
      h . . . F . . . w . . F . . . h
      M h . . . . . w w w . . . . h M
    rules: {battle: {max-turns: 20}}
    buildings:
      west-base: {at: [1, 6], owner: union}
      east-base: {at: [14, 3], owner: xenon}
      west-depot:
        at: [4, 8]
        stored:
          west-prize: {type: lenet}
      north-depot:
        at: [7, 1]
        stored:
          north-prize: {type: bison, count: 3}
      east-depot:
        at: [11, 8]
        stored:
          east-prize: {type: lenet}
    sides:
      union:
        faction: union
        pieces:
          veterans: {type: bison, near: [3, 6]}
          tank: {type: bison, at: [3, 4]}
          truck: {type: mule, at: [2, 4]}
          riders: {type: charlie, aboard: truck}
          walkers: {type: charlie, at: [2, 7]}
      xenon:
        faction: xenon
        player: classic
        pieces:
          north-tank: {type: bison, at: [15, 2]}
          south-tank: {type: bison, at: [13, 6]}
          light-tanks: {type: lenet, count: 2, near: [14, 5]}
          north-party: {type: charlie, at: [14, 4]}
          south-party: {type: kilroy, at: [13, 5]}
          rear-tank: {type: bison, at: [15, 4]}
    objectives:
      main: {text: "Take the Xenon base, or destroy every Xenon unit."}
      depot: {text: Take the north factory by turn 3., optional: true, by-turn: 3, hold: {at: [7, 1], turns: 0}}
    events:
      opening:
        when: {turn: 1}
        do:
          - {speaker: Quill, say: "Drive the Mule up the north road and unload beside the factory. The Charlie walks in next turn."}
      won-the-race:
        when: {met: depot}
        do:
          - {speaker: Quill, say: "Three Bisons, with the covers still on. They can roll out at once."}
