# yaml-language-server: $schema=../../../schemas/ground.json
scenarios:
  the-anvil:
    extends: hammer-and-anvil
    name: The anvil
    description: Enemies are coming in at both gates. Stand so that none can get behind you.
    rules: {battle: {max-turns: 10}}
    sides:
      union:
        pieces:
          $replace:
            veterans: {type: bison, count: 2, near: [6, 3]}
            west-tank: {type: polar, at: [5, 5]}
            east-tank: {type: polar, at: [9, 5]}
            companies: {type: kilroy, count: 2, near: [7, 8], experience: 4}
            launcher: {type: octopus, at: [7, 3]}
      xenon:
        player: tactical
        pieces:
          $replace:
            west-tanks: {type: titan, count: 2, near: [0, 5], experience: 2}
            east-tanks: {type: titan, count: 2, near: [14, 5], experience: 2}
            east-buggy: {type: lynx, at: [14, 7], experience: 2}
    objectives:
      $replace:
        main: {text: Keep a unit on the peak for eight turns in a row., hold: {at: [7, 5], turns: 8}}
    events:
      $replace:
        opening:
          when: {turn: 1}
          do:
            - {speaker: Tarn, say: "I have read the report of what you did in this crater. I thought it very instructive."}
        second-blow:
          when: {turn: 4}
          do:
            - reinforce:
                side: xenon
                pieces:
                  west-reserve: {type: slagger, near: [0, 5], experience: 2}
                  east-reserve: {type: slagger, near: [14, 5], experience: 2}
        relief:
          when: {turn: 7}
          do:
            - {speaker: Quill, say: "Lights at the west gate, and they are ours. The ships' crews have found some tanks."}
            - reinforce: {side: union, pieces: {relief: {type: bison, count: 2, near: [0, 6]}}}
