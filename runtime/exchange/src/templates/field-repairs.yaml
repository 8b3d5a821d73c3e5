# `sandtable test` runs this.
tests:
  the-workshop-mends-the-friends-beside-it:
    scenario: my-battle
    rules: {activation: {order: sides}} # also in a game whose units act one by one
    steps:
      - set: {escort: {strength: 1}, vanguard: {strength: 1, at: [2, 3]}}
      - do: [end-turn, end-turn]
      - expect: {escort: {strength: 2}, vanguard: {strength: 1}}
