# yaml-language-server: $schema=../../../schemas/ground.json
scenarios:
  the-sling:
    name: The Sling
    description: Each siege gun draws on a power house. Take those first, and then the breech.
    rows: |
      M M h . . . . v . . h M M h . . . h M M M M
      M h . . . . . v . . . h h . . F . . h M M M
      h . . - - - - = - - - - - - - - . . . h M M
      . . F . . . . v . . . . . . . - . h . . h M
      . . - . . h . v v . w w . . . - . . . . . M
      . . - . . h . . v . . w . h . - . h h M M M
      . B - - - - - - = - - F - - - - - - - B = =
      . . - . . . . . v . . w . h . - . h h M M M
      . . - . . h . v v . w w . . . - . . . . . M
      . . F - . h . v . . . . . . . - . h . . h M
      h . . . - - - = - - - - - - - - . . . h M M
      M h . . . . . v . . . h h . . F . . h M M M
      M M h . . . . v . . h M M h . . . h M M M M
    rules: {battle: {max-turns: 24}}
    buildings:
      west-base: {at: [1, 6], owner: union}
      north-works: {at: [2, 3], owner: union}
      south-works: {at: [2, 9], owner: union}
      east-base: {at: [19, 6], owner: xenon}
      north-power: {at: [15, 1], owner: xenon}
      south-power: {at: [15, 11], owner: xenon}
      railhead:
        at: [11, 6]
        stored:
          freight: {type: giant}
    sides:
      union:
        faction: union
        pieces:
          veterans: {type: bison, count: 3, near: [5, 6]}
          north-tanks: {type: titan, count: 2, near: [5, 2]}
          south-tanks: {type: slagger, count: 2, near: [5, 10]}
          guns: {type: hadrian, count: 2, near: [3, 6]}
          flak: {type: seeker, at: [4, 8]}
          flight: {type: hunter, at: [1, 4]}
          lifter: {type: pelican, at: [1, 8]}
          company: {type: kilroy, aboard: lifter}
          north-riders: {type: panther, at: [3, 2]}
          south-riders: {type: panther, at: [3, 9]}
      xenon:
        faction: xenon
        player: tactical
        pieces:
          north-gun: {type: atlas, at: [18, 5], experience: 4}
          south-gun: {type: atlas, at: [18, 7], experience: 4}
          north-tanks: {type: titan, count: 2, near: [11, 2], experience: 4, specials: {guard: {within: 4}}}
          south-tanks: {type: grizzly, count: 2, near: [11, 10], experience: 4, specials: {guard: {within: 4}}}
          road-tank: {type: polar, at: [10, 6], experience: 4, specials: {guard: {within: 3}}}
          launcher: {type: octopus, at: [13, 5], experience: 4, specials: {guard: {within: 4}}}
          missiles: {type: hawkeye, at: [13, 7], experience: 4, specials: {guard: {within: 3}}}
          flight: {type: hunter, at: [17, 4], experience: 4, specials: {guard: {within: 8}}}
          reserve: {type: lenet, at: [15, 6], specials: {guard: {within: 3}}}
          gate: {type: giant, at: [17, 6], experience: 4, specials: {guard: {within: 2}}}
          sentries: {type: kilroy, at: [19, 6], specials: {guard: {within: 0}}}
    objectives:
      main: {text: "Take the breech of the Sling before sunset, or destroy every Xenon unit."}
      north-power: {text: Take the north power house., optional: true, hold: {at: [15, 1], turns: 0}}
      south-power: {text: Take the south power house., optional: true, hold: {at: [15, 11], turns: 0}}
    events:
      opening:
        when: {turn: 1}
        do:
          - {speaker: Tarn, say: "One stone, Colonel, in an empty sea, and Earth would have listened. You have left me only time for a city."}
      north-dark:
        when: {met: north-power}
        do:
          - {speaker: Dacosta, say: "North breakers open. That gun is furniture now."}
          - remove: {pieces: [north-gun]}
      south-dark:
        when: {met: south-power}
        do:
          - {speaker: Dacosta, say: "South breakers open. Its crew are climbing out."}
          - remove: {pieces: [south-gun]}
      last-light:
        when: {turn: 20}
        do:
          - {speaker: Quill, say: "The sun is on the horizon, and they are loading. Whatever you have left, send it."}
