# `sandtable test` runs this.
tests:
  the-crews-mend-one-a-turn:
    scenario: my-battle
    steps:
      - set: {prototype: {strength: 5}}
      - do: [TURNS]
      - expect: {prototype: {strength: 6}}
