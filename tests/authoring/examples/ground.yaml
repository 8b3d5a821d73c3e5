# A game without luck, support or replies. A whole soldier's attack of 40 takes 4 strength: 40 x 10 / 100.
rules:
  battle: {max-turns: 9}
  combat: {luck: {$replace: {10: 1}}, cushion: 0, counterattacks: false, support-divisor: 0, surround-divisor: 1}
  experience: {multipliers: [100, 100, 100, 100, 100]}
chassis:
  legs: {default-cost: 1}
units:
  soldier: {chassis: legs, move: 3, sight: 2, attack-ground: 40, strength: 10, value: 10, tags: [foot]}
  archer: {extends: soldier, range-ground-max: 3}
  knight: {extends: soldier, strength: 20, value: 30}
  wisp: {chassis: legs, strength: 1, value: 1}
terrain:
  wood: {symbol: t}
  grass: {symbol: .}
scenarios:
  field:
    grid: square
    rows: ". . . . . . . ."
    sides:
      blue: {pieces: {one: {type: soldier, at: [2, 0]}}}
      red: {pieces: {foe: {type: soldier, at: [3, 0]}}}
