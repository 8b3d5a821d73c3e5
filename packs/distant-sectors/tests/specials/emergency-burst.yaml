# yaml-language-server: $schema=../../../../schemas/fleet.json
tests:
  # The frigate has 10 power and 10 structure, and pays 0.8 for a hex.
  burst-range:
    sides:
      a:
        faction: zandrax
        pieces:
          runner: {type: zandrax-frigate, at: [0, 0], facing: 0}
      b:
        pieces:
          mark: {type: earth-heavy-cruiser, at: [34, 0], facing: 3}

  a-burst-adds-five-free-hexes-and-costs-structure-and-aim-for-the-turn:
    extends: burst-range
    steps:
      - orders: {runner: {reserve: 0, plan: [{forward: 2, burst: 9}]}, mark: {reserve: 1}}
        advance: round
        expect: {runner: {at: [7, 0], hexes-moved: 7, power: 8.4, structure: 9, to-hit: -2}}
        log: [emergency burst]
      - advance: turn
        expect: {runner: {to-hit: 0}}

  a-ship-bursts-once-a-turn:
    extends: burst-range
    steps:
      - orders: {runner: {plan: [{forward: 1, burst: 2}, {forward: 1, burst: 2}]}, mark: {reserve: 1}}
        advance: turn
        expect: {runner: {at: [4, 0], structure: 9}}
      - orders: {runner: {plan: [{forward: 1, burst: 2}]}, mark: {reserve: 1}}
        advance: turn
        expect: {runner: {at: [7, 0], structure: 8}}

  a-burst-needs-no-power-even-in-an-asteroid-field:
    extends: burst-range
    terrain: {field: {type: asteroids, at: [1, 0]}}
    steps:
      - orders: {runner: {plan: [{forward: 1, burst: 3}]}, mark: {reserve: 1}}
        advance: upkeep
      - set: {runner: {power: 0}}
        advance: round
        expect: {runner: {at: [3, 0]}}

  a-burst-that-gains-nothing-is-not-used-up:
    extends: burst-range
    terrain: {rock: {type: moon, at: [2, 0]}}
    steps:
      - orders: {runner: {plan: [{forward: 1, burst: 3}, {turn: -1, burst: 3}]}, mark: {reserve: 1}}
        advance: round
        expect: {runner: {at: [1, 0], structure: 10, to-hit: 0}}
      - advance: round
        expect: {runner: {at: [1, 3], structure: 9}}

  a-burst-can-destroy-its-ship:
    extends: burst-range
    steps:
      - set: {runner: {structure: 1}}
        orders: {runner: {plan: [{forward: 1, burst: 1}]}, mark: {reserve: 1}}
        advance: round
        expect: {runner: {alive: false}}

  the-helm-bursts-when-a-closing-move-falls-short:
    extends: burst-range
    steps:
      - orders: {mark: {reserve: 1}}
        advance: round
        expect: {runner: {at: [13, 0], structure: 9}} # 7 spendable power buys 8 hexes

  the-helm-bursts-no-nearer-than-the-range-it-wants:
    extends: burst-range
    rules: {battle: {rounds-per-turn: 1}}
    steps:
      - set: {mark: {at: [19, 0]}}
        orders: {mark: {reserve: 1}}
        advance: round
        expect: {runner: {at: [14, 0], structure: 9}} # 12 hexes paid for, and 2 more to a range of 5

  an-ordered-ship-never-bursts-unbidden:
    extends: burst-range
    steps:
      - refused: {mark: {plan: [{forward: 1, burst: 1}]}}
      - orders: {runner: {plan: [{forward: 2}]}, mark: {reserve: 1}}
        advance: turn
        expect: {runner: {at: [2, 0], structure: 10}}
