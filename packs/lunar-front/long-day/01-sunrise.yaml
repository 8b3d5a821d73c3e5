# yaml-language-server: $schema=../../../schemas/ground.json
scenarios:
  sunrise:
    name: Sunrise
    description: Tanks win the ground, and infantry takes the base.
    rows: |
      M M h . . . . h M M h . .
      M h . . . . . . h h . . .
      h . . . . h . . . . . h .
      . . . . . h . . . - - B .
      . B - - - - - - - . . . h
      . . . . . h . . . . . . h
      h . . . . h h . . w . . M
      M h . . . . . . w w . h M
      M M h h . . . . . w h M M
    rules: {battle: {max-turns: 16}}
    buildings:
      west-base: {at: [1, 4], owner: union}
      east-base: {at: [11, 3], owner: xenon}
    sides:
      union:
        faction: union
        pieces:
          pike: {type: bison, at: [3, 4], name: Pike's Troop, experience: 1}
          left-tank: {type: bison, at: [3, 3]}
          right-tank: {type: bison, at: [3, 5]}
          scouts: {type: charlie, at: [2, 4]}
          signallers: {type: charlie, at: [2, 5]}
          rear-tank: {type: bison, at: [2, 3]}
      xenon:
        faction: xenon
        player: classic
        pieces:
          patrol: {type: bison, at: [10, 3]}
          second-patrol: {type: bison, at: [10, 5]}
          watch: {type: charlie, at: [11, 3], specials: {guard: {within: 0}}}
          relief: {type: charlie, at: [11, 4], specials: {guard: {within: 3}}}
          garrison: {type: bison, at: [11, 2], specials: {guard: {within: 3}}}
    objectives:
      main: {text: "Take the listening post with a Charlie, or destroy every Xenon unit."}
    events:
      opening:
        when: {turn: 1}
        do:
          - {speaker: Quill, say: "Put the tanks on the ridge, Colonel, and let them come to us across the flat."}
      first-kill:
        when: {lost: {side: xenon, type: bison}}
        do:
          - {speaker: Quill, say: "That is one. Bring the Charlies up behind the tanks, never in front of them."}
      tarn-calls:
        when: {turn: 2}
        do:
          - {speaker: Tarn, say: "This is Marshal Tarn. We asked Earth for ships nine years ago. You are late."}
