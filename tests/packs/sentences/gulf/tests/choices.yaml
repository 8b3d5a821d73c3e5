tests:
  a-sides-order-is-carried-out-at-once:
    extends: duel
    sides: {blue: {specials: {barrage: {}}}}
    steps:
      - advance: step
      - refused: [{command: side-orders, side: 1, orders: {barrage: one}}]
      - do: [{command: side-orders, side: 0, orders: {barrage: foe}}]
        expect: {foe: {structure: 35}}
      - refused: [{command: side-orders, side: 0, orders: {barrage: foe}}]

  a-ship-plans-an-order-of-two-values:
    extends: duel
    sides: {blue: {specials: {tug: {}}}}
    steps:
      - refused: {one: {plan: [{tow: foe}]}}
      - orders: {one: {plan: [{tow: [foe, [0, 2]]}]}}
        advance: turn
        expect: {foe: {at: [0, 2]}}
