# yaml-language-server: $schema=../../schemas/ground.json
scenarios:
  the-beacon:
    name: The beacon
    rows: |
      M M . . h . . w M M
      M . . . h . . . . M
      . . - - - - . h . .
      - - . . w . - - - h
      . . . M M . . . . .
      M . . . M M . w . M
    rules: {battle: {max-turns: 8}, victory: {elimination: false}}
    sides:
      union:
        faction: union
        pieces:
          ember: {type: bison, at: [1, 3]}
          flint: {type: lenet, at: [0, 2]}
      xenon:
        faction: xenon
        player: classic
        pieces:
          picket: {type: charlie, at: [7, 2], specials: {guard: {within: 3}}}
    objectives:
      beacon:
        text: Reach the beacon on the eastern hill.
        reach: {at: [9, 3]}
    events:
      ambush:
        when: {enters: {side: union, at: [5, 2], within: 1}}
        do:
          - say: Tracks in the dust, and they are fresh.
            speaker: Ember
          - reinforce: {side: xenon, pieces: {raider: {type: rabbit, at: [8, 5]}}}
      signal:
        when: {met: beacon}
        do:
          - ask: The patrol is alive, and so is a Xenon driver whom they dug out of a wreck. Bring him too?
            speaker: Flint
            answers:
              bring: {text: There is room for one more., set: {mercy: true}}
              leave: {text: His own people can find him.}
