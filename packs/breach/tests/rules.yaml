# yaml-language-server: $schema=../../../schemas/ground.json
tests:
  a-rifle-takes-4-in-the-open-and-2-behind-a-crate:
    grid: square
    rows: ". . . c ."
    sides:
      blue: {pieces: {me: {type: trooper, at: [0, 0]}}}
      red: {pieces: {foe: {type: trooper, at: [4, 0]}}}
    steps:
      - dice: {attack: 10}
        do: [{attack: me, target: foe}]
        expect: {foe: {strength: 10}}
      - do: [{attack: foe, target: me}]
        expect: {me: {strength: 8}}

  a-shot-may-miss-graze-hit-or-hit-hard:
    grid: square
    rows: ". . ."
    sides:
      blue: {pieces: {me: {type: trooper, at: [0, 0]}}}
      red: {pieces: {foe: {type: trooper, at: [2, 0]}}}
    steps:
      - forecast: {attack: me, target: foe}
        expect: {forecast: {pieces: {B-foe: {mean-loss: 3.8}}}}  # 0, 3, 4 and 6, in 1, 2, 5 and 2 of 10

  a-roof-helps-both-to-hit-and-to-live:
    grid: square
    rows: "R . ."
    sides:
      blue: {pieces: {me: {type: trooper, at: [0, 0]}}}
      red: {pieces: {foe: {type: trooper, at: [2, 0]}}}
    steps:
      - dice: {attack: 10}
        do: [{attack: me, target: foe}]
        expect: {foe: {strength: 7}}
      - do: [{attack: foe, target: me}]
        expect: {me: {strength: 9}}

  only-a-scout-climbs-without-stairs:
    grid: square
    rows: ". R ."
    sides:
      blue: {pieces: {me: {type: scout, at: [0, 0]}}}
      red: {pieces: {foe: {type: trooper, at: [2, 0]}}}
    steps:
      - do: [end-turn]
        refused: [{move: foe, to: [1, 0]}]
      - do: [end-turn, {move: me, to: [1, 0]}]
        expect: {me: {movement-left: 2}}

  a-scout-is-deadly-from-close-by:
    grid: square
    rows: ". . . . ."
    sides:
      blue: {pieces: {me: {type: scout, at: [0, 0]}}}
      red: {pieces: {foe: {type: trooper, at: [4, 0]}}}
    steps:
      - dice: {attack: 10}
        do: [{attack: me, target: foe}]
        expect: {foe: {strength: 9}}
      - do: [end-turn, {move: me, to: [2, 0]}]
      - do: [{attack: me, target: foe}]
        expect: {foe: {strength: 4}}

  a-marksman-acts-last-and-must-stand-still:
    grid: square
    rows: ". . . . . . . . . ."
    sides:
      blue: {pieces: {me: {type: marksman, at: [0, 0], specials: {scope: {}}}}}
      red: {pieces: {foe: {type: trooper, at: [9, 0]}}}
    steps:
      - do: [end-turn, {move: me, to: [1, 0]}]
        refused: [{attack: me, target: foe}]
      - do: [end-turn, end-turn]
      - dice: {attack: 10}
        do: [{attack: me, target: foe}]
        expect: {foe: {strength: 6}}

  overwatch-fires-once-at-the-first-step-in-range:
    grid: square
    rows: ". . . . . . . . ."
    sides:
      blue: {pieces: {me: {type: medic, at: [0, 0]}}}
      red: {pieces: {foe: {type: trooper, at: [7, 0]}}}
    steps:
      - dice: {attack: 10}
        orders: {me: {overwatch: true}}
      - do: [{move: foe, to: [4, 0]}]
        expect: {foe: {strength: 9, at: [4, 0]}}
        log: [from 5 away]

  a-hit-spoils-a-watch:
    grid: square
    rows: ". . . . ."
    sides:
      blue: {pieces: {me: {type: medic, at: [0, 0]}}}
      red: {pieces: {foe: {type: trooper, at: [4, 0]}}}
    steps:
      - dice: {attack: 10}
        orders: {me: {overwatch: true}}
      - hit: {me: {damage: 1}}
      - do: [{move: foe, to: [3, 0]}]
        expect: {foe: {strength: 12}}

  a-grenade-hurts-throws-and-wrecks-cover:
    grid: square
    rows: ". . . c . . ."
    sides:
      blue: {pieces: {me: {type: trooper, at: [0, 0]}}}
      red: {pieces: {foe: {type: trooper, at: [4, 0]}}}
    steps:
      - orders: {me: {throw-grenade: [3, 0]}}
        expect: {foe: {strength: 8, at: [5, 0]}}
      - do: [{move: foe, to: [3, 0]}, end-turn, end-turn]
        expect: {foe: {at: [3, 0]}, turn-order: {now: A-me}}
        refused: {me: {throw-grenade: [3, 0]}}

  a-shove-off-a-roof-hurts-more:
    grid: square
    rows: "R R . ."
    sides:
      blue: {pieces: {me: {type: breacher, at: [0, 0], specials: {stimulant: {}}}}}
      red: {pieces: {foe: {type: trooper, at: [1, 0]}}}
    steps:
      - orders: {me: {shove: foe}}
        expect: {foe: {strength: 5, at: [3, 0]}}

  a-charge-opens-a-partition-and-leaves-time-to-fire:
    grid: square
    rows: ". = . ."
    sides:
      blue: {pieces: {me: {type: breacher, at: [0, 0], specials: {stimulant: {}}}}}
      red: {pieces: {foe: {type: trooper, at: [3, 0], specials: {plate: {}}}}}
    steps:
      - refused: [{attack: me, target: foe}]
      - orders: {me: {blow-charge: [1, 0]}}
      - dice: {attack: 10}
        do: [{attack: me, target: foe}]
        expect: {foe: {strength: 8}}

  smoke-stops-shots-for-two-turns:
    grid: square
    rows: ". . . . ."
    sides:
      blue: {pieces: {me: {type: medic, at: [0, 0]}}}
      red: {pieces: {foe: {type: trooper, at: [4, 0]}}}
    steps:
      - orders: {me: {throw-smoke: [2, 0]}}
        refused: [{attack: foe, target: me}]
      - do: [end-turn, end-turn]
        refused: [{attack: foe, target: me}]
      - do: [end-turn]
      - dice: {attack: 10}
        do: [{attack: me, target: foe}]
        expect: {foe: {strength: 9}}

  a-medkit-mends-a-hurt-friend:
    grid: square
    rows: ". . # ."
    sides:
      blue: {pieces: {me: {type: medic, at: [0, 0]}, mate: {type: trooper, at: [1, 0]}}}
      red: {pieces: {foe: {type: trooper, at: [3, 0]}}}
    steps:
      - refused: {me: {patch-up: mate}}
      - hit: {mate: {damage: 8}}
      - orders: {me: {patch-up: mate}}
        expect: {mate: {strength: 9}}

  a-cloak-hides-until-its-wearer-fires:
    grid: square
    rows: ". . . . ."
    sides:
      blue: {pieces: {me: {type: scout, at: [0, 0], specials: {cloak: {}}}}}
      red: {pieces: {foe: {type: trooper, at: [4, 0]}}}
    steps:
      - expect: {me: {known-to: [blue]}}
      - do: [{attack: me, target: foe}]
        expect: {me: {known-to: [blue, red]}}

  taking-the-console-wins:
    grid: square
    rows: ". T # ."
    buildings: {console: {at: [1, 0], owner: red}}
    sides:
      blue: {pieces: {me: {type: scout, at: [0, 0]}}}
      red: {pieces: {foe: {type: trooper, at: [3, 0]}}}
    steps:
      - do: [{move: me, to: [1, 0]}]
        expect: {winner: blue}
