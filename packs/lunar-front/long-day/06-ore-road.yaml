# yaml-language-server: $schema=../../../schemas/ground.json
scenarios:
  ore-road:
    name: The ore road
    description: Their army is stronger and slower. Take its base before it takes yours.
    rows: |
      M h . . . . . . h h . . . . . . . . h M
      h . . . . - - - - - - - - - - - . . . h
      . . . - - . h M M h h M M h . . - - . .
      . . - . . h M M M M M M M M h . . - . .
      . . - . . h w M M w w M M w w . . - . .
      . . - . . w w w w w w w w w . . . - B .
      . B - - - - w . . . h . . w . - - - . .
      . . . . . . - - - - - - - w - . . - . .
      . . . h . . w . . h . . w w . . . F . .
      h . . . . w w w . . . w w w w . . . . h
      M h . . w w M M w w w w M M w w . . h M
    rules: {battle: {max-turns: 9}}
    buildings:
      west-base: {at: [1, 6], owner: union}
      east-base: {at: [18, 5], owner: xenon}
      east-works: {at: [17, 8], owner: xenon}
    sides:
      union:
        faction: union
        pieces:
          wren: {type: rabbit, at: [4, 2], name: Wren's Raiders, experience: 1}
          buggy: {type: rabbit, at: [5, 1]}
          second-buggy: {type: rabbit, at: [6, 1]}
          riders: {type: panther, at: [3, 2]}
          second-riders: {type: panther, at: [2, 3]}
          gate-tank: {type: polar, at: [5, 6], specials: {guard: {within: 1}}}
      xenon:
        faction: xenon
        player: classic
        pieces:
          column: {type: polar, count: 3, near: [11, 7], experience: 2}
          company: {type: kilroy, at: [12, 7]}
          scouts: {type: charlie, at: [15, 7]}
          picket: {type: lenet, at: [12, 1], experience: 2, specials: {guard: {within: 2}}}
          sentries: {type: bison, at: [18, 5], experience: 2, specials: {guard: {within: 0}}}
    objectives:
      sentries: {text: Destroy the tank on the Xenon base., destroy: {pieces: [sentries]}}
      main: {text: Take the Xenon base with a Panther.}
    events:
      opening:
        when: {turn: 1}
        do:
          - {speaker: Quill, say: "Rock has fallen across the south road, so no wheels get by there. North about, and do not stop to admire anything."}
      seen:
        when: {enters: {side: union, at: [18, 5], within: 3}}
        do:
          - {speaker: Quill, say: "A Bison is sitting on the base. Hit it with each Rabbit in turn, and pull each back to make room for the next."}
