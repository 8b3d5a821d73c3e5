# yaml-language-server: $schema=../../../schemas/ground.json
scenarios:
  two-gates:
    name: Two gates
    description: The enemy must hold two passes, and you need only one.
    rows: |
      M h . . . . . h M M M h . . . . h M M
      h . . . . . . . h M h . . . . . . h M
      . . . - - - - - - - - - - - - - . . h
      . . - . . . . . h M h . . . . - . F .
      . . - . . h . h M M M h . . . - . - .
      . . - . . . . M M v M M . h . - . - .
      . B - F . . h M v v v M h . . - - B .
      . . - . . . . M M v M M . h . - . . .
      . . - . . h . h M M M h . . . - . . .
      . . - - . . . . w M w . . . . - . . .
      . . . . - - - - - - - - - - - . . . h
      h . . . . . . . w M w . . . . . . h M
      M h . . . . . w M M M w . . . . h M M
    rules: {battle: {max-turns: 22}}
    buildings:
      west-base: {at: [1, 6], owner: union}
      west-works: {at: [3, 6], owner: union}
      east-base: {at: [17, 6], owner: xenon}
      east-works: {at: [17, 3], owner: xenon}
    sides:
      union:
        faction: union
        pieces:
          veterans: {type: bison, count: 2, near: [4, 5]}
          heavy-tank: {type: titan, at: [4, 3], experience: 2}
          launcher: {type: octopus, at: [3, 4], experience: 2}
          flak: {type: seeker, at: [2, 5], experience: 2}
          flight: {type: hunter, at: [1, 4], experience: 2}
          riders: {type: panther, at: [2, 6]}
          company: {type: kilroy, at: [2, 7]}
      xenon:
        faction: xenon
        player: tactical
        pieces:
          north-tank: {type: titan, at: [10, 2], experience: 3, specials: {guard: {within: 3}}}
          north-gun: {type: hadrian, at: [13, 2], specials: {guard: {within: 4}}}
          north-flak: {type: seeker, at: [11, 1], specials: {guard: {within: 3}}}
          south-tank: {type: polar, at: [10, 10], specials: {guard: {within: 3}}}
          south-launcher: {type: octopus, at: [12, 10], specials: {guard: {within: 4}}}
          reserve: {type: slagger, at: [15, 6], experience: 3, specials: {guard: {within: 6}}}
          flight: {type: hunter, at: [16, 4], experience: 3, specials: {guard: {within: 7}}}
          sentries: {type: kilroy, at: [17, 6], specials: {guard: {within: 0}}}
          south-company: {type: kilroy, at: [10, 9], specials: {guard: {within: 2}}}
    objectives:
      main: {text: "Take the Xenon base, or destroy every Xenon unit."}
    events:
      plan:
        when: {turn: 1}
        do:
          - speaker: Quill
            ask: The second column is just behind us. Which gate shall I send it to?
            answers:
              north: {text: "North, against the Titan and the long gun."}
              south: {text: "South, against the Polar and the rockets."}
      north-column:
        when: {answer: north}
        do:
          - reinforce: {side: union, pieces: {north-column: {type: slagger, count: 2, near: [4, 1]}}}
      south-column:
        when: {answer: south}
        do:
          - reinforce: {side: union, pieces: {south-column: {type: slagger, count: 2, near: [4, 11]}}}
