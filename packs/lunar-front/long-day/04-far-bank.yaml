# yaml-language-server: $schema=../../../schemas/ground.json
scenarios:
  far-bank:
    name: The far bank
    description: Guns clear a bridge that tanks cannot force.
    rows: |
      M h . . . . v v h M M h . . .
      h . . . . . . v . h h . . . .
      . . F . . h h v . . . . . h .
      . . - . . . h v h . . . . . .
      . B - - - - - = - - - - - B .
      . . . . . . . v h . . - . . .
      . . . w . h h v . . . - . . h
      h . w w . . . . v v . F . . h
      M . . w . . . . . v . . . h M
      M M h . . . h . . v v . h M M
    rules: {battle: {max-turns: 16}}
    buildings:
      west-base: {at: [1, 4], owner: union}
      west-works: {at: [2, 2], owner: union}
      east-base: {at: [13, 4], owner: xenon}
      east-works: {at: [11, 7], owner: xenon}
    sides:
      union:
        faction: union
        pieces:
          veterans: {type: bison, count: 2, near: [4, 4]}
          light-tank: {type: lenet, at: [4, 6]}
          moss: {type: hadrian, at: [3, 3], name: Moss's Battery, experience: 1}
          gun: {type: hadrian, at: [2, 5]}
          scouts: {type: charlie, at: [2, 4]}
          company: {type: kilroy, at: [4, 2]}
      xenon:
        faction: xenon
        player: classic
        pieces:
          bridge-tank: {type: bison, at: [8, 4], specials: {guard: {within: 1}}}
          bank-tank: {type: bison, at: [8, 5], specials: {guard: {within: 1}}}
          bank-company: {type: kilroy, at: [8, 3], specials: {guard: {within: 1}}}
          reserve: {type: bison, count: 2, near: [10, 3], specials: {guard: {within: 4}}}
          light-tank: {type: lenet, at: [11, 5], specials: {guard: {within: 4}}}
          gun: {type: hadrian, at: [12, 4], specials: {guard: {within: 4}}}
          sentries: {type: charlie, at: [13, 3], specials: {guard: {within: 4}}}
          rear-tank: {type: bison, at: [12, 2], specials: {guard: {within: 4}}}
    objectives:
      main: {text: "Take the Xenon base, or destroy every Xenon unit."}
    events:
      opening:
        when: {turn: 1}
        do:
          - {speaker: Quill, say: "The hills on our bank are in range of theirs. Move the guns this turn and they can fire the next."}
      across:
        when: {enters: {side: union, at: [9, 4], within: 1}}
        do:
          - {speaker: Quill, say: "We are over. They have a Hadrian too: get a tank beside it, where it cannot shoot."}
