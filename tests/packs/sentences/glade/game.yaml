# A ground game without luck, support or replies. A whole soldier's attack of 20 takes 2 strength: 20 x 10 / 100.
rules:
  battle: {max-turns: 9}
  combat: {luck: {$replace: {10: 1}}, cushion: 0, counterattacks: false, support-divisor: 0, surround-divisor: 1}
  experience: {multipliers: [100, 100, 100, 100, 100]}
fields:
  units:
    price: {type: integer, default: 10}
chassis:
  legs: {default-cost: 1, costs: {water: 0}}
units:
  soldier: {chassis: legs, move: 3, attack-ground: 20, strength: 10, tags: [recruit]}
  knight: {chassis: legs, move: 4, attack-ground: 40, strength: 20, price: 30, tags: [recruit, mounted], specials: {swift: {}}}
  page: {chassis: legs, move: 3, attack-ground: 20, strength: 10, specials: {ambitious: {}, last-stand: {}}}
  wisp: {chassis: legs, strength: 1}
terrain:
  grass: {symbol: .}
  water: {symbol: w}
  wood: {symbol: t}
  spring: {symbol: s, specials: {healing: {}}}
  keep: {symbol: K, building: true, specials: {mint: {}, barracks: {}}}
resources:
  gold: {start: 15, max: 100}
specials:
  last-stand: {bonuses: {desperate: {while: {health: {max: 50}}, modify: {attack: 20}}}}
  banner:
    params: {size: {type: integer, default: 10}}
    bonuses: {inspire: {to: {are: friends, within: 2}, against: {tag: mounted}, modify: {attack: {add: size, group: command}}}}
  swift: {bonuses: {run: {modify: {move: 2}}}}
  woodsman: {bonuses: {lurk: {while: {on: wood}, status: hidden}}}
  nocturnal: {bonuses: {night: {during: {from: 2, to: 2, every: 2}, modify: {move: {mul: 2}}}}}
  outnumbered: {bonuses: {rage: {while: {are: enemies, within: 1, count: {min: 2}}, modify: {attack: lost}}}}
  giant: {bonuses: {big: {modify: {max-strength: 5}}}}
  plated: {bonuses: {plate: {modify: {damage-taken: {mul: 0.5}}}}}
  martyr: {events: {parting-gift: {when: destroyed, do: [{repair: 5, to: {are: friends, within: 3}}]}}}
  incendiary: {events: {ignite: {when: hits, chance: 0.3, do: [{give: burning, to: other, turns: 2}]}}}
  burning: {events: {burn: {when: turn-starts, do: [{damage: 2}]}}}
  vampire: {events: {drink: {when: hits, do: [{repair: dealt}]}}}
  thorns: {events: {prick: {when: damaged, do: [{damage: 1, to: other}]}}}
  watch: {events: {overwatch: {when: moves, who: {are: enemies, within: 1}, cooldown: 1, do: [{attack: other}]}}}
  ambitious: {events: {rise: {when: kills, do: [{become: knight}]}}}
  fuse: {events: {blow: {when: expires, do: [{damage: 3, to: {within: 1}}]}}}
  healing: {events: {drink: {when: turn-starts, do: [{repair: 3}]}}}
  mint: {events: {tax: {when: turn-starts, do: [{gain: {gold: 20}}]}}}
  clock: {events: {tick: {when: turn-starts, do: [{add: {ticks: 1}}]}}}
  barracks:
    orders: {recruit: {takes: choice, choices-from: units, target: {tag: recruit}, cost: {gold: target.price}, do: [{spawn: target}]}}
  mortar:
    orders: {shell: {per: action, takes: cell, within: 4, beyond: 1, uses: 2, do: [{damage: 4, to: {within: 1, of: target}}]}}
  tricks:
    orders:
      shove: {per: action, takes: piece, within: 1, target: {are: enemies}, do: [{push: 3, to: target}]}
      haul: {per: action, takes: piece, do: [{push: -9, to: target}]}
      blink: {takes: cell, within: 5, cooldown: 2, do: [{teleport: target}]}
      cure: {takes: piece, do: [{take: burning, to: target}, {take: swift, to: target}]}
      light: {do: [{give: fuse, turns: 1}]}
      summon: {do: [{spawn: wisp, count: 2, name: Spark, with: [swift]}]}
      charm: {takes: piece, do: [{change-side: {of: target, to: self}}]}
      flood: {takes: cell, do: [{change-terrain: {at: target, type: water}}]}
      seize: {do: [{capture: self}]}
      zap: {do: [{damage: 1, to: {are: enemies, count: {max: 2}}}]}
  wizard:
    script: wizard.lua
    orders: {spell: {uses: 1, cost: {gold: 5}, do: [{repair: 1}]}}
