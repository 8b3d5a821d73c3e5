tests:
  four:
    grid: square
    rows: ". . . . . . . ."
    rules: {activation: {order: initiative}}
    sides:
      blue: {pieces: {last: {type: slow, at: [0, 0]}, mid: {type: gun, at: [1, 0], specials: {tricks: {}}}}}
      red: {pieces: {peer: {type: gun, at: [6, 0]}, first: {type: quick, at: [7, 0]}}}

  units-act-by-initiative-and-a-tie-goes-to-the-other-side:
    extends: four
    steps:
      - expect: {side: red, turn-order: {now: B-first, waiting: [A-mid, B-peer, A-last]}}
        refused: [{move: peer, to: [5, 0]}, {move: mid, to: [2, 0]}]
      - do: [{wait: first}]
        refused: [{wait: last}]
        expect: {side: blue, turn-order: {now: A-mid}}
      - do: [{attack: mid, target: peer}, end-turn]
        expect: {turn: 1, turn-order: {now: A-last, waiting: []}}
      - do: [end-turn]
        expect: {turn: 2, turn-order: {now: B-first}, mid: {spent: false}}

  the-sides-take-turns-to-win-the-first-tie:
    extends: four
    rules: {players: {orders: {width: 0}}}
    sides: {red: {pieces: {first: {type: slow}}}}
    steps:
      - expect: {turn-order: {now: A-mid, next-round: [B-peer, A-mid, B-first, A-last]}}
      - advance: round
        expect: {turn: 2, turn-order: {now: B-peer}}

  a-fallen-unit-has-no-turn-and-haste-acts-at-once:
    extends: four
    steps:
      - hit: {first: {damage: 10}}
      - orders: {mid: {hurry: last}}
        expect: {turn-order: {now: A-mid, waiting: [A-last, B-peer], next-round: [A-last, B-peer, A-mid]}}

  a-gift-counts-its-bearers-own-turns:
    extends: four
    steps:
      - do: [end-turn]
      - orders: {mid: {sting: first}}
        do: [end-turn, end-turn]
        expect: {first: {strength: 10}}
      - do: [end-turn]
        expect: {first: {strength: 9}}
      - do: [end-turn, end-turn, end-turn, end-turn]
        expect: {first: {strength: 8, has: [poison]}}
      - do: [end-turn]
        expect: {first: {strength: 8, has: []}}

  a-sides-own-turn-starts-once-a-round:
    extends: four
    specials: {probe: {}}
    sides: {blue: {specials: {mint: {}, poison: {}}, pieces: {last: {specials: {probe: {}}}}}}
    steps:
      - expect:
          sides: {blue: {resources: {gold: 1}}}
          specials: {probe: {starts: 2, ends: 0, units: 1}}
          mid: {strength: 10}
      - do: [end-turn]
        expect: {mid: {strength: 9}, last: {strength: 10, specials: {probe: {starts: 0}}}}
      - do: [end-turn, end-turn, end-turn]
        expect:
          sides: {blue: {resources: {gold: 2}}}
          specials: {probe: {starts: 4, ends: 2, units: 5}}
          last: {strength: 9, specials: {probe: {starts: 1, ends: 1, units: 1}}}

  a-move-can-be-undone-until-the-turn-passes:
    extends: four
    steps:
      - do: [end-turn, {move: mid, to: [2, 0]}, undo]
        expect: {mid: {at: [1, 0]}, turn-order: {now: A-mid}}
      - do: [{wait: mid}]
        refused: [undo]

  a-free-order-waits-for-its-units-turn:
    extends: four
    steps:
      - do: [end-turn, end-turn, end-turn]
        refused: {mid: {sting: first}}

  a-unit-that-is-readied-has-another-turn:
    extends: four
    steps:
      - do: [end-turn]
      - orders: {mid: {rally: first}}
        do: [end-turn]
        expect: {turn: 1, turn-order: {now: B-first}}

  units-that-ready-each-other-do-not-hold-up-the-round-for-ever:
    extends: four
    sides: {blue: {specials: {relay: {}}}}
    steps:
      - advance: round
        expect: {turn: 2}

  an-inactive-unit-is-passed-over:
    extends: four
    sides: {red: {specials: {asleep: {}}}}
    steps:
      - expect: {turn-order: {now: A-mid}}

  a-battle-in-which-nobody-can-act-runs-out-of-time:
    extends: four
    specials: {asleep: {}}
    steps:
      - advance: battle
        expect: {turn: 9, over: true}

  a-forecast-stops-with-the-turn:
    extends: four
    sides: {red: {pieces: {peer: {specials: {poison: {}}}}}}
    steps:
      - do: [end-turn]
        forecast: {attack: mid, target: peer}
        expect: {forecast: {pieces: {B-peer: {mean-loss: 4}}}}

  a-side-without-units-has-a-turn-for-its-buildings:
    extends: four
    rows: ". . . B . . . ."
    rules: {victory: {buildings-keep-alive: true}}
    buildings: {home: {at: [3, 0], owner: red}}
    steps:
      - hit: {peer: {damage: 10}, first: {damage: 10}}
        advance: round
      - do: [end-turn, end-turn]
        expect: {turn: 2, side: red, turn-order: {now: null}}
