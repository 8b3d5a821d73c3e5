tests:
  the-battle-begins:
    scenario: crossing
    steps:
      - do: [advance]
        expect: {turn: 1}
