# `sandtable test` runs this.
tests:
  the-crew-mends-two-a-turn:
    scenario: my-battle
    steps:
      - set: {prototype: {structure: 5}}
      - advance: upkeep
      - expect: {prototype: {structure: 7}}
