# yaml-language-server: $schema=../../../schemas/ground.json
scenarios:
  noon:
    name: Noon
    description: Tanks cannot shoot at aircraft. Keep them beside something that can.
    rows: |
      . . . . . . . . . h h h . . . .
      . h h h . . . . . h v h . . F .
      . h v h . . . . . . h . . . - .
      . . h . . . . . . . . . . . - .
      . . . . . . . . . . . . . . - .
      . B - - - - - - - - - - - - B .
      . - . . . . . . . . . . . . . .
      . F . . . . . h . . . . . . . .
      . . . . . . h v h . . . . w . .
      . . . . . . h h h . . . w w . .
      h . . . . . . . . . . . . w w h
    rules: {battle: {max-turns: 14}}
    buildings:
      west-base: {at: [1, 5], owner: union}
      west-works: {at: [1, 7], owner: union}
      east-base: {at: [14, 5], owner: xenon}
      east-works: {at: [14, 1], owner: xenon}
    sides:
      union:
        faction: union
        pieces:
          veterans: {type: bison, count: 2, near: [4, 5]}
          heavy-tank: {type: grizzly, at: [4, 6]}
          left-flak: {type: seeker, at: [3, 4]}
          right-flak: {type: seeker, at: [3, 6]}
          rear-flak: {type: seeker, at: [2, 5]}
          gun: {type: hadrian, at: [3, 5]}
          scouts: {type: charlie, at: [2, 6]}
      xenon:
        faction: xenon
        player: classic
        pieces:
          raiders: {type: eagle, count: 3, near: [15, 1], experience: 2}
          tanks: {type: bison, count: 2, near: [12, 5], experience: 2}
          scouts: {type: charlie, at: [13, 6]}
    objectives:
      main: {text: Shoot down all three Eagles., destroy: {pieces: [raiders]}}
    events:
      opening:
        when: {turn: 1}
        do:
          - {speaker: Dacosta, say: "They are ore lifters with guns bolted on. They cross ten hexes in a turn, and no hill hides them."}
      first-down:
        when: {lost: {pieces: [raiders]}}
        do:
          - {speaker: Quill, say: "One down. Now their tanks will go for the Seekers, so it is our tanks' turn to do the covering."}
