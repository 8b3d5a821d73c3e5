# yaml-language-server: $schema=../../schemas/ground.json
scenarios:
  proving-ground:
    name: Proving ground
    description: Move, attack, surround an enemy, and take a base.
    rules: {battle: {max-turns: 15}, victory: {elimination: false}}
    rows: |
      M h . . . . . h M M
      h . . . . h . . . h
      . - - - - - - - B .
      . . . . . . . w . .
      M h . . w . . . h M
    buildings:
      post: {at: [8, 2], owner: xenon}
    sides:
      union:
        faction: union
        pieces:
          lead: {type: bison, at: [1, 2]}
          wing: {type: bison, at: [2, 3]}
          scouts: {type: charlie, at: [3, 3]}
      xenon:
        faction: xenon
        specials: {idle: {}}
        pieces:
          picket: {type: lenet, at: [5, 2]}
    objectives:
      post: {text: Take the base with your infantry., hold: {at: [8, 2], turns: 0}}
    events:
      move:
        when: {turn: 1}
        do:
          - {speaker: Quill, say: "One light tank and an empty post. They will not come out, so take your time."}
          - {point: "Click this tank, and then the hill at the arrow. Hills shelter a unit.", to: {pieces: [lead]}, at: [5, 1]}
      attack:
        when: {enters: {side: union, at: [5, 2], within: 1}}
        do: [{point: "Click the enemy to read the forecast, and click it again to attack.", to: {side: xenon}}]
      surround:
        when: {damaged: {pieces: [picket]}}
        do:
          - point: With your units on opposite sides of it, an enemy fights at half strength. Finish it. End the turn when all have acted.
            to: {side: xenon}
      capture:
        when: {lost: {pieces: [picket]}}
        do:
          - {point: "Only infantry takes buildings. Walk the Charlie onto the base, over as many turns as it takes.", to: {pieces: [scouts]}, at: [8, 2]}
