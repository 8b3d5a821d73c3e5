# yaml-language-server: $schema=../../../schemas/ground.json
# On a roll of 10 a band takes attack x (100 - defence)% x its strength / 100, times its bonuses. A half is rounded down.
tests:
  green:
    rows: |
      H . . . . . . H
      . . . . . . . .
      . . v . . . . .
    buildings:
      west: {at: [0, 0], owner: vale}
      east: {at: [7, 0], owner: fen}
    sides:
      vale: {faction: vale, pieces: {one: {type: spearmen, at: [3, 0]}}}
      fen: {faction: fen, pieces: {foe: {type: wolves, at: [4, 0]}}}

  a-hall-pays-6-and-a-village-2:
    extends: green
    steps:
      - expect: {sides: {vale: {resources: {gold: 42}}}}
      - do: [{move: one, to: [2, 2]}, end-turn, end-turn]
        expect: {sides: {vale: {resources: {gold: 50}}}}

  a-hall-recruits-its-own-levies-beside-it-while-the-gold-lasts:
    extends: green
    steps:
      - refused:
          - {command: orders-at, at: [0, 0], orders: {recruit: [trolls, [1, 0]]}}
          - {command: orders-at, at: [0, 0], orders: {recruit: [knights, [1, 0]]}}
          - {command: orders-at, at: [0, 0], orders: {recruit: [archers, [2, 0]]}}
      - do:
          - {command: orders-at, at: [0, 0], orders: {recruit: [archers, [1, 0]]}}
          - {command: orders-at, at: [0, 0], orders: {recruit: [riders, [0, 1]]}}
        expect: {A-archers: {at: [1, 0], spent: true}, sides: {vale: {units: 3, resources: {gold: 14}}}}
      - refused: [{command: orders-at, at: [0, 0], orders: {recruit: [riders, [0, 0]]}}]

  # The spear: 30 x 10 / 100 x 1.25 by day x 1.3 on a beast is 4.9. The bite: 28 x 10 / 100 x 0.7 on mail is 2.
  spears-beat-wolves-by-day:
    extends: green
    steps:
      - dice: {attack: 10, counterattack: 10}
        do: [{attack: one, target: foe}]
        expect: {foe: {strength: 5}, one: {strength: 8}, events: {attack: {with: spear, answer: bite}}}

  # The spear: 3.0 x 1.3 is 3.9. The bite: 2.8 x 1.25 x 0.7 is 2.45.
  by-night-the-fen-has-the-edge:
    extends: green
    steps:
      - do: [end-turn, end-turn, end-turn, end-turn, end-turn, end-turn]
      - dice: {attack: 10, counterattack: 10}
        do: [{attack: one, target: foe}]
        expect: {turn: 4, foe: {strength: 6}, events: {damage: {taken: 245}}}

  spearmen-take-the-hatchet-to-bark:
    extends: green
    sides: {fen: {pieces: {foe: {type: trolls}}}}
    steps:
      - forecast: {attack: one, target: foe}
        expect: {forecast: {figures: {with: hatchet, answer: club}}}

  only-a-band-that-reaches-answers-an-arrow:
    extends: green
    sides:
      vale: {pieces: {one: {type: archers, at: [2, 0]}}}
      fen: {pieces: {darts: {type: stingers, at: [2, 2]}}}
    steps:
      - forecast: {attack: one, target: foe}
        expect: {forecast: {figures: {with: bow, answered: false}}}
      - forecast: {attack: one, target: darts}
        expect: {forecast: {figures: {with: bow, answer: dart}}}

  stung:
    extends: green
    sides: {fen: {pieces: {foe: {type: stingers, at: [5, 0]}}}}

  # The dart: 16 x 10 / 100 is 1.6.
  poison-takes-1-for-three-turns:
    extends: stung
    steps:
      - dice: {attack: 10}
        do: [end-turn, {attack: foe, target: one}]
        expect: {one: {strength: 8}}
      - do: [end-turn, end-turn, end-turn, end-turn, end-turn, end-turn, end-turn]
        expect: {one: {strength: 5}}

  poison-never-kills:
    extends: stung
    steps:
      - set: {one: {strength: 4}}
        dice: {attack: 10}
        do: [end-turn, {attack: foe, target: one}, end-turn, end-turn, end-turn, end-turn, end-turn]
        expect: {one: {strength: 1}}

  a-knife-carries-no-poison:
    extends: stung
    steps:
      - set: {foe: {at: [4, 0]}}
        dice: {attack: 10, counterattack: 10}
        do: [end-turn, {attack: foe, target: one}]
        expect: {one: {strength: 9}}
      - do: [end-turn]
        expect: {one: {strength: 9}}

  a-healer-cures-poison-before-it-acts:
    extends: stung
    sides: {vale: {pieces: {healer: {type: herbalists, at: [2, 0]}}}}
    steps:
      - dice: {attack: 10}
        do: [end-turn, {attack: foe, target: one}, end-turn]
        expect: {one: {strength: 10}}

  a-village-heals-2:
    extends: green
    steps:
      - set: {one: {at: [2, 2], strength: 5}}
        do: [end-turn, end-turn]
        expect: {one: {strength: 7}}

  a-band-with-8-experience-is-promoted-along-its-own-line:
    extends: green
    steps:
      - set: {one: {experience: 7}}
        refused: {one: {promote: knights}}
      - set: {one: {experience: 8}}
        refused: {one: {promote: ogres}}
      - orders: {one: {promote: rangers}}
        expect: {one: {type: rangers, strength: 13, experience: 0, spent: false}}

  two-weakened-bands-make-one:
    extends: green
    sides: {vale: {pieces: {one: {strength: 3}, two: {type: spearmen, at: [1, 0], strength: 4}}}}
    steps:
      - do: [{move: two, to: [3, 0]}]
        expect: {one: {strength: 7}, sides: {vale: {units: 1}}}

  each-people-has-an-order-for-its-whole-side:
    extends: green
    steps:
      - set: {one: {strength: 5}}
        do: [{command: side-orders, side: 0, orders: {feast: true}}]
        expect: {one: {strength: 7}, sides: {vale: {resources: {gold: 32}}}}
      - do: [end-turn, {command: side-orders, side: 1, orders: {marsh-gas: [3, 0]}}, end-turn]
        expect: {one: {strength: 5}, foe: {strength: 10}}
      - refused: [{command: side-orders, side: 0, orders: {feast: true}}]

  taking-the-hall-wins:
    extends: green
    steps:
      - set: {one: {at: [6, 0]}}
        do: [{move: one, to: [7, 0]}]
        expect: {winner: vale}

  the-computer-recruits-without-a-script:
    scenario: mill-ford
    steps:
      - advance: turn
        expect: {sides: {vale: {units: {min: 4}}}}
