# A small fleet game. A gun does the 4 damage that is put into it, past any shield, and hits on a roll of 6 or more.
rules:
  battle: {max-turns: 9}
  to-hit: {die: 10, needed: 6, crew-rating: 0}
  damage: {tables: {$replace: {hull: [crew]}}, inert: [crew], table-for-face: {1: hull, 2: hull, 3: hull, 4: hull, 5: hull, 6: hull}}
weapons:
  gun: {max-power: 4, bypasses-shields: true, bands: {short: {to: 3}}}
  torch: {extends: gun, specials: {incendiary: {}}}
hulls:
  boat: {structure: 20, cores: 1, core-power: 12, impulse-power: 0, move-cost: 1, turn-rate: 3, explosion-yield: 0}
ships:
  gunboat: {hull: boat, mounts: {bow: {weapon: gun, faces: [1, 2, 3, 4, 5, 6]}}}
  fireship: {extends: gunboat, mounts: {aft: {weapon: torch, faces: [1, 2, 3, 4, 5, 6]}}}
  hulk: {hull: boat, structure: 40, immobile: true}
resources:
  gold: {start: 100}
specials:
  last-stand: {bonuses: {desperate: {while: {health: {max: 50}}, modify: {to-hit: 1}}}}
  banner:
    bonuses: {inspire: {to: {are: friends, within: 2}, against: {type: hulk}, modify: {to-hit: {add: 1, group: command}}}}
  martyr: {events: {parting-gift: {when: destroyed, do: [{repair: 5, to: {are: friends, within: 3}}]}}}
  incendiary: {events: {ignite: {when: hits, chance: 0.3, do: [{give: burning, to: other, turns: 2}]}}}
  burning: {events: {burn: {when: turn-starts, do: [{damage: 2}]}}}
  mortar:
    orders: {shell: {per: action, takes: cell, within: 8, uses: 2, do: [{damage: 4, to: {within: 1, of: target}}]}}
  mint: {events: {tax: {when: turn-starts, do: [{gain: {gold: 20}}]}}}
  heavy: {bonuses: {shot: {modify: {damage: {mul: 1.5}}}, bulk: {modify: {max-structure: 10, damage-taken: -1}}}}
  wreckage: {events: {settle: {when: is-hit, do: [{become: hulk}]}}}
  stealth: {bonuses: {unseen: {status: hidden, seen-by: {within: 2}}}}
  tricks:
    orders:
      overload: {power: 5, do: [{give: heavy, turns: 1}]}
      repel: {per: action, takes: piece, within: 4, do: [{push: 2, to: target}]}
