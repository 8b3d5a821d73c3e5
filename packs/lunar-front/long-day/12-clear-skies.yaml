# yaml-language-server: $schema=../../../schemas/ground.json
scenarios:
  clear-skies:
    name: Clear skies
    description: Win the air first, over your own missiles, and the ground follows.
    rows: |
      M M h . . . w w M M w . . . . . h M M
      M h . . . . . w w M w w . . . . . h M
      h . F . . . . . w w . . . h . . F . h
      . . - . . h . . . . . . . h . . - . .
      . . - . . h h . . v . . . . . . - . .
      . B - - - - - - - = - - - - - - - B .
      . . . . . . . . . v v . . h h . - . .
      . . . . . . w . . . v . . . h . - . .
      h . . h . w w . . . v v . . . . F . h
      M . h h . . . . F . . v . . w . . . M
      M M h . . . h . . . . v v w w . h M M
    rules: {battle: {max-turns: 22}}
    buildings:
      west-base: {at: [1, 5], owner: union}
      west-works: {at: [2, 2], owner: union}
      east-base: {at: [17, 5], owner: xenon}
      north-field: {at: [16, 2], owner: xenon}
      south-field: {at: [16, 8], owner: xenon}
      outpost:
        at: [8, 9]
        stored:
          spare-missiles: {type: hawkeye}
    sides:
      union:
        faction: union
        pieces:
          veterans: {type: bison, count: 2, near: [5, 5]}
          fighters: {type: falcon, count: 2, near: [1, 3]}
          bombers: {type: eagle, count: 2, near: [1, 7]}
          missiles: {type: hawkeye, at: [3, 5]}
          fast-tank: {type: slagger, at: [5, 6]}
          riders: {type: panther, at: [2, 5]}
          scouts: {type: charlie, at: [4, 8]}
      xenon:
        faction: xenon
        player: tactical
        pieces:
          fighters: {type: falcon, count: 2, near: [17, 3], experience: 2}
          bombers: {type: eagle, count: 2, near: [17, 7], experience: 2}
          missiles: {type: hawkeye, at: [14, 6], experience: 2, specials: {guard: {within: 3}}}
          tanks: {type: bison, count: 2, near: [13, 5], experience: 2}
          company: {type: kilroy, at: [16, 5]}
    objectives:
      main: {text: "Take the Xenon base, or destroy every Xenon unit."}
      fighters: {text: Shoot down both Falcons by turn 6., optional: true, by-turn: 6, destroy: {side: xenon, type: falcon}}
    events:
      opening:
        when: {turn: 1}
        do:
          - {speaker: Quill, say: "Tarn has sent his regulars. They will not rush at us as the militia did, and they will punish anything left out alone."}
      sky-won:
        when: {met: fighters}
        do:
          - {speaker: Quill, say: "The sky is ours, except within five hexes of their Hawkeye. That is a job for a tank."}
