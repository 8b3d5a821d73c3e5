# Each test has the name of the example that it is of.
tests:
  duel:
    grid: square
    rows: ". . . . . . . ."
    sides:
      blue: {pieces: {one: {type: soldier, at: [2, 0]}}}
      red: {pieces: {foe: {type: soldier, at: [3, 0]}}}

  last-stand:
    extends: duel
    sides:
      blue: {pieces: {one: {specials: {last-stand: {}}}}}
      red: {pieces: {foe: {type: knight}}}
    steps:
      - set: {one: {strength: 6}}
        expect: {one: {attack-ground: 40}}
      - set: {one: {strength: 5}}
        do: [{attack: one, target: foe}]
        expect: {foe: {strength: 17}}

  unscathed:
    extends: duel
    sides:
      red: {pieces: {foe: {specials: {unscathed: {}}}}}
    steps:
      - do: [{attack: one, target: foe}]
        expect: {foe: {strength: 7}}
      - do: [end-turn, end-turn, {attack: one, target: foe}]
        expect: {foe: {strength: 3}}

  banner:
    extends: duel
    sides:
      blue: {pieces: {flag: {type: soldier, at: [0, 0], specials: {banner: {}}}, pennant: {type: soldier, at: [1, 0], specials: {banner: {}}}}}
    steps:
      - do: [{attack: one, target: foe}]
        expect: {foe: {strength: 5}}

  bodyguard:
    extends: duel
    sides:
      red: {pieces: {guard: {type: soldier, at: [4, 0], specials: {bodyguard: {}}}}}
    steps:
      - do: [{attack: one, target: foe}]
        expect: {foe: {strength: 7}}

  dread:
    extends: duel
    sides:
      red: {pieces: {foe: {specials: {dread: {}}}}}
    steps:
      - do: [{attack: one, target: foe}]
        expect: {foe: {strength: 7}}

  pack-hunter:
    extends: duel
    sides:
      blue: {pieces: {one: {specials: {pack-hunter: {}}}, two: {type: soldier, at: [1, 0]}, three: {type: soldier, at: [7, 0]}}}
      red: {pieces: {foe: {type: knight}}}
    steps:
      - do: [{attack: one, target: foe}]
        expect: {foe: {strength: 16}}
      - set: {three: {at: [0, 0]}}
        do: [end-turn, end-turn, {attack: one, target: foe}]
        expect: {foe: {strength: 10}}

  lone-wolf:
    extends: duel
    sides:
      blue: {pieces: {one: {specials: {lone-wolf: {}}}, two: {type: soldier, at: [7, 0]}}}
      red: {pieces: {foe: {type: knight}}}
    steps:
      - do: [{attack: one, target: foe}]
        expect: {foe: {strength: 14}}
      - set: {two: {at: [0, 0]}}
        do: [end-turn, end-turn, {attack: one, target: foe}]
        expect: {foe: {strength: 10}}

  executioner:
    extends: duel
    sides:
      blue: {pieces: {one: {specials: {executioner: {}}}}}
      red: {pieces: {foe: {type: knight, strength: 14}}}
    steps:
      - do: [{attack: one, target: foe}]
        expect: {foe: {strength: 10}}
      - do: [end-turn, end-turn, {attack: one, target: foe}]
        expect: {foe: {strength: 4}}

  giant-killer:
    extends: duel
    sides:
      blue: {pieces: {one: {specials: {giant-killer: {}}}}}
      red: {pieces: {foe: {type: knight}, small: {type: soldier, at: [1, 0]}}}
    steps:
      - do: [{attack: one, target: foe}]
        expect: {foe: {strength: 12}}
      - do: [end-turn, end-turn, {attack: one, target: small}]
        expect: {small: {strength: 6}}

  point-blank:
    extends: duel
    sides:
      blue: {pieces: {one: {type: archer, specials: {point-blank: {}}}}}
      red: {pieces: {foe: {type: knight}}}
    steps:
      - do: [{attack: one, target: foe}]
        expect: {foe: {strength: 14}}
      - set: {foe: {at: [4, 0]}}
        do: [end-turn, end-turn, {attack: one, target: foe}]
        expect: {foe: {strength: 10}}

  marksman:
    extends: duel
    sides:
      blue: {pieces: {one: {type: archer, specials: {marksman: {}}}}}
      red: {pieces: {foe: {type: knight}}}
    steps:
      - do: [{attack: one, target: foe}]
        expect: {foe: {strength: 16}}
      - set: {foe: {at: [5, 0]}}
        do: [end-turn, end-turn, {attack: one, target: foe}]
        expect: {foe: {strength: 10}}

  thick-hide:
    extends: duel
    sides:
      red: {pieces: {foe: {specials: {thick-hide: {}}}}}
    steps:
      - do: [{attack: one, target: foe}]
        expect: {foe: {strength: 7}}

  glass-cannon:
    extends: duel
    sides:
      blue: {pieces: {one: {specials: {glass-cannon: {}}}}}
      red: {pieces: {foe: {type: knight, specials: {glass-cannon: {}}}}}
    steps:
      - do: [{attack: one, target: foe}]
        expect: {foe: {strength: 11}}

  opening-volley:
    extends: duel
    sides:
      blue: {pieces: {one: {specials: {opening-volley: {}}}}}
      red: {pieces: {foe: {type: knight}}}
    steps:
      - do: [{attack: one, target: foe}]
        expect: {foe: {strength: 14}}
      - do: [end-turn, end-turn, {attack: one, target: foe}]
        expect: {foe: {strength: 8}}
      - do: [end-turn, end-turn, {attack: one, target: foe}]
        expect: {foe: {strength: 4}}

  night-fighter:
    extends: duel
    sides:
      blue: {pieces: {one: {specials: {night-fighter: {}}}}}
      red: {pieces: {foe: {type: knight}}}
    steps:
      - do: [{attack: one, target: foe}]
        expect: {foe: {strength: 16}}
      - do: [end-turn, end-turn, {attack: one, target: foe}]
        expect: {foe: {strength: 12}}
      - do: [end-turn, end-turn, {attack: one, target: foe}]
        expect: {foe: {strength: 6}}

  home-ground:
    extends: duel
    grid: square
    rows: ". . . t . . . ."
    sides:
      red: {pieces: {foe: {specials: {home-ground: {}}}}}
    steps:
      - do: [{attack: one, target: foe}]
        expect: {foe: {strength: 8}}
      - set: {foe: {at: [1, 0]}}
        do: [end-turn, end-turn, {attack: one, target: foe}]
        expect: {foe: {strength: 4}}

  stealthy:
    extends: duel
    sides:
      blue: {pieces: {one: {specials: {stealthy: {}}}}}
    steps:
      - expect: {one: {statuses: []}}
      - set: {foe: {at: [6, 0]}}
        expect: {one: {statuses: [hidden]}}

  swift:
    extends: duel
    sides:
      blue: {pieces: {one: {specials: {swift: {}}}}}
    steps:
      - expect: {one: {move: 4}}

  hardy:
    extends: duel
    sides:
      blue: {pieces: {one: {specials: {hardy: {}}}}}
    steps:
      - expect: {one: {strength: 12, max-strength: 12}}

  snare:
    extends: duel
    sides:
      red: {pieces: {foe: {specials: {snare: {}}}}}
    steps:
      - refused: [{move: one, to: [1, 0]}]
      - set: {foe: {at: [4, 0]}}
        do: [{move: one, to: [1, 0]}]
        expect: {one: {at: [1, 0]}}

  lookout:
    extends: duel
    sides:
      blue: {pieces: {one: {specials: {lookout: {}}}}}
    steps:
      - expect: {one: {sight: 4}}

  martyr:
    extends: duel
    sides:
      red: {pieces: {foe: {strength: 1, specials: {martyr: {}}}, near: {type: soldier, at: [6, 0], strength: 2}, far: {type: soldier, at: [7, 0], strength: 2}}}
    steps:
      - do: [{attack: one, target: foe}]
        expect: {near: {strength: 7}, far: {strength: 2}}

  self-repair:
    extends: duel
    sides:
      red: {pieces: {foe: {strength: 5, specials: {self-repair: {}}}}}
    steps:
      - do: [end-turn]
        expect: {foe: {strength: 6}}

  medic:
    extends: duel
    sides:
      red: {pieces: {foe: {strength: 5, specials: {medic: {}}}, near: {type: soldier, at: [4, 0], strength: 5}, far: {type: soldier, at: [5, 0], strength: 5}}}
    steps:
      - do: [end-turn]
        expect: {foe: {strength: 5}, near: {strength: 7}, far: {strength: 5}}

  incendiary:
    extends: duel
    sides:
      blue: {pieces: {one: {specials: {incendiary: {}}}}}
      red: {pieces: {foe: {type: knight}}}
    steps:
      - dice: {special: [true]}
        do: [{attack: one, target: foe}]
        expect: {foe: {strength: 16}}
      - do: [end-turn, end-turn, end-turn, end-turn, end-turn]
        expect: {foe: {strength: 12, has: []}}

  vampire:
    extends: duel
    sides:
      blue: {pieces: {one: {strength: 5, specials: {vampire: {}}}}}
    steps:
      - do: [{attack: one, target: foe}]
        expect: {one: {strength: 7}, foe: {strength: 8}}

  thorns:
    extends: duel
    sides:
      red: {pieces: {foe: {specials: {thorns: {}}}}}
    steps:
      - do: [{attack: one, target: foe}]
        expect: {one: {strength: 9}}

  volatile:
    extends: duel
    sides:
      red: {pieces: {foe: {strength: 1, specials: {volatile: {}}}, far: {type: soldier, at: [5, 0]}}}
    steps:
      - do: [{attack: one, target: foe}]
        expect: {one: {strength: 7}, far: {strength: 10}}

  second-wind:
    extends: duel
    sides:
      red: {pieces: {foe: {strength: 6, specials: {second-wind: {}}}}}
    steps:
      - do: [{attack: one, target: foe}]
        expect: {foe: {strength: 7}}
      - do: [end-turn, end-turn, {attack: one, target: foe}]
        expect: {foe: {strength: 3}}

  splash:
    extends: duel
    sides:
      blue: {pieces: {one: {specials: {splash: {}}}}}
      red: {pieces: {near: {type: soldier, at: [4, 0]}, far: {type: soldier, at: [5, 0]}}}
    steps:
      - do: [{attack: one, target: foe}]
        expect: {one: {strength: 10}, foe: {strength: 6}, near: {strength: 9}, far: {strength: 10}}

  knockback:
    extends: duel
    sides:
      blue: {pieces: {one: {specials: {knockback: {}}}}}
    steps:
      - do: [{attack: one, target: foe}]
        expect: {foe: {at: [4, 0]}}

  stunning:
    extends: duel
    sides:
      blue: {pieces: {one: {specials: {stunning: {}}}}}
    steps:
      - dice: {special: [true]}
        do: [{attack: one, target: foe}, end-turn]
        refused: [{attack: foe, target: one}]
      - do: [end-turn, end-turn]
        expect: {foe: {has: []}}

  overwatch:
    extends: duel
    sides:
      blue: {pieces: {one: {at: [0, 0]}}}
      red: {pieces: {foe: {specials: {overwatch: {}}}}}
    steps:
      - do: [{move: one, to: [2, 0]}]
        expect: {one: {strength: 6}}

  bloodlust:
    extends: duel
    sides:
      blue: {pieces: {one: {specials: {bloodlust: {}}}}}
      red: {pieces: {foe: {strength: 1}, next: {type: soldier, at: [1, 0]}}}
    steps:
      - do: [{attack: one, target: foe}]
      - do: [end-turn, end-turn, {attack: one, target: next}]
        expect: {next: {strength: 4}}

  avenger:
    extends: duel
    sides:
      red: {pieces: {foe: {strength: 1}, near: {type: soldier, at: [6, 0], specials: {avenger: {}}}, far: {type: soldier, at: [7, 0], specials: {avenger: {}}}}}
    steps:
      - do: [{attack: one, target: foe}]
        expect: {near: {has: [avenger, frenzy]}, far: {has: [avenger]}}

  miasma:
    extends: duel
    sides:
      blue: {pieces: {one: {specials: {miasma: {}}}}}
      red: {pieces: {far: {type: soldier, at: [4, 0]}}}
    steps:
      - do: [end-turn]
        expect: {foe: {strength: 9}, far: {strength: 10}}

  bounty-hunter:
    extends: duel
    sides:
      blue: {pieces: {one: {specials: {bounty-hunter: {}}}}}
      red: {pieces: {foe: {strength: 1}, last: {type: soldier, at: [7, 0]}}}
    steps:
      - do: [{attack: one, target: foe}]
        expect: {sides: {blue: {resources: {gold: 60}}, red: {resources: {gold: 50}}}}

  merchant:
    extends: duel
    sides:
      red: {pieces: {foe: {specials: {merchant: {}}}}}
    steps:
      - do: [end-turn]
        expect: {sides: {blue: {resources: {gold: 50}}, red: {resources: {gold: 55}}}}

  promotion:
    extends: duel
    sides:
      blue: {pieces: {one: {specials: {promotion: {}}}}}
      red: {pieces: {foe: {strength: 1}, last: {type: soldier, at: [7, 0]}}}
    steps:
      - do: [{attack: one, target: foe}]
        expect: {one: {type: knight, strength: 20}}

  momentum:
    extends: duel
    sides:
      blue: {pieces: {one: {specials: {momentum: {}}}}}
      red: {pieces: {foe: {strength: 1}, next: {type: soldier, at: [1, 0], strength: 1}, last: {type: soldier, at: [7, 0]}}}
    steps:
      - do: [{attack: one, target: foe}]
        expect: {one: {spent: false}}
      - do: [{attack: one, target: next}]
        expect: {one: {spent: true}}

  drill-master:
    extends: duel
    sides:
      blue: {pieces: {sergeant: {type: soldier, at: [0, 0], specials: {drill-master: {}}}, far: {type: soldier, at: [7, 0]}}}
    steps:
      - expect: {one: {experience: 1}, sergeant: {experience: 0}, far: {experience: 0}}

  mortar:
    extends: duel
    sides:
      blue: {pieces: {one: {specials: {mortar: {}}}}}
      red: {pieces: {near: {type: soldier, at: [6, 0]}, far: {type: soldier, at: [4, 0]}}}
    steps:
      - do: [{command: orders, piece: one, orders: {shell: [7, 0]}}]
        expect: {near: {strength: 6}, far: {strength: 10}}

  field-repair:
    extends: duel
    sides:
      blue: {pieces: {one: {specials: {field-repair: {}}}, two: {type: soldier, at: [0, 0], strength: 1}}}
    steps:
      - refused: [{command: orders, piece: one, orders: {patch-up: foe}}]
      - do: [{command: orders, piece: one, orders: {patch-up: two}}]
        expect: {two: {strength: 5}}

  blink:
    extends: duel
    sides:
      blue: {pieces: {one: {specials: {blink: {}}}}}
    steps:
      - refused: [{command: orders, piece: one, orders: {blink: [7, 0]}}]
      - do: [{command: orders, piece: one, orders: {blink: [6, 0]}}]
        expect: {one: {at: [6, 0]}}
      - do: [end-turn, end-turn]
        refused: [{command: orders, piece: one, orders: {blink: [5, 0]}}]

  shove:
    extends: duel
    sides:
      blue: {pieces: {one: {specials: {shove: {}}}}}
    steps:
      - do: [{command: orders, piece: one, orders: {shove: foe}}]
        expect: {foe: {at: [5, 0]}}

  tractor-beam:
    extends: duel
    sides:
      blue: {pieces: {one: {specials: {tractor-beam: {}}}}}
      red: {pieces: {foe: {at: [7, 0]}}}
    steps:
      - do: [{command: orders, piece: one, orders: {pull: foe}}]
        expect: {foe: {at: [5, 0]}}

  brace:
    extends: duel
    sides:
      blue: {pieces: {one: {specials: {brace: {}}}}}
    steps:
      - do: [{command: orders, piece: one, orders: {brace: true}}]
      - do: [end-turn, {attack: foe, target: one}]
        expect: {one: {strength: 8}}

  spotter:
    extends: duel
    sides:
      blue: {pieces: {one: {specials: {spotter: {}}}}}
    steps:
      - do: [{command: orders, piece: one, orders: {mark: foe}}]
      - do: [{attack: one, target: foe}]
        expect: {foe: {strength: 4}}

  self-destruct:
    extends: duel
    sides:
      blue: {pieces: {one: {specials: {self-destruct: {}}}, two: {type: soldier, at: [0, 0]}}}
      red: {pieces: {last: {type: soldier, at: [7, 0]}}}
    steps:
      - do: [{command: orders, piece: one, orders: {detonate: true}}]
        expect: {one: {alive: false}, two: {strength: 4}, foe: {strength: 4}, last: {strength: 10}}

  shockwave:
    extends: duel
    sides:
      blue: {pieces: {one: {specials: {shockwave: {}}}, two: {type: soldier, at: [1, 0]}}}
    steps:
      - do: [{command: orders, piece: one, orders: {shockwave: true}}]
        expect: {foe: {strength: 8, at: [4, 0]}, two: {strength: 10, at: [1, 0]}}

  call-for-help:
    extends: duel
    sides:
      blue: {pieces: {one: {specials: {call-for-help: {}}}}}
    steps:
      - do: [{command: orders, piece: one, orders: {summon: [0, 0]}}]
        expect: {A-wisp: {at: [0, 0]}}
      - do: [end-turn, end-turn]
        refused: [{command: orders, piece: one, orders: {summon: [1, 0]}}]

  bribe:
    extends: duel
    sides:
      blue: {pieces: {one: {specials: {bribe: {}}}}}
      red: {pieces: {last: {type: soldier, at: [7, 0]}}}
    steps:
      - refused: [{command: orders, piece: one, orders: {bribe: foe}}]
      - set: {foe: {strength: 5}}
        do: [{command: orders, piece: one, orders: {bribe: foe}}]
        expect: {foe: {side: blue}, sides: {blue: {resources: {gold: 0}}}}

  spur-on:
    extends: duel
    sides:
      blue: {pieces: {leader: {type: soldier, at: [1, 0], specials: {spur-on: {}}}}}
    steps:
      - do: [{attack: one, target: foe}]
      - do: [{command: orders, piece: leader, orders: {spur: one}}]
      - do: [{attack: one, target: foe}]
        expect: {foe: {strength: 2}}
