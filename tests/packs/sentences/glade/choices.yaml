# Several attacks, orders of several values, and orders of a side.
fields:
  units:
    careers: {type: array, items: {type: string}, default: []}
units:
  ranger:
    chassis: legs
    strength: 10
    careers: [knight]
    attacks:
      sword: {attack-ground: 30, tags: [blade]}
      torch: {attack-ground: 20, tags: [fire], unanswered: true}
      bow: {attack-ground: 10, range-min: 3, range-max: 4, tags: [pierce]}
  grenadier:
    extends: soldier
    tags: {$replace: []}
    attacks: {grenade: {attack-ground: 50, range-min: 1, range-max: 2, never-answers: true}}
factions:
  chivalry: {roster: [knight, page]}
specials:
  wooden: {bonuses: {burns: {against-attack: fire, modify: {damage-taken: {mul: 3}}}}}
  keen: {bonuses: {edge: {with: blade, modify: {attack: 10}}}}
  far-sighted: {bonuses: {reach: {modify: {range-ground: 1}}}}
  arsonist:
    events:
      ignite: {when: hits, with: fire, do: [{give: burning, to: other}]}
      loot: {when: kills, with: fire, do: [{gain: {gold: 7}}]}
  reunion: {events: {cheer: {when: joined, do: [{gain: {gold: other.price}}]}}}
  muster:
    orders:
      muster:
        takes: choice
        also-takes: [cell]
        choices-from: units
        target: {tag: recruit}
        within: 1
        cost: {gold: target.price}
        do: [{spawn: target, at: target}]
  porter:
    orders:
      send:
        takes: piece
        also-takes: [cell, integer]
        within: 3
        target: {are: friends, on: wood}
        do: [{teleport: target, to: target}, {repair: target, to: target}]
  career: {orders: {rise: {takes: choice, choices-from: units, choices-among: careers, do: [{become: target}]}}}
  levy: {orders: {levy: {takes: choice, choices-from: units, choices-among: roster, do: [{spawn: target}]}}}
  storm:
    orders: {storm: {for: side, takes: piece, within: 2, cooldown: 2, cost: {gold: 5}, do: [{damage: 3, to: target}, {repair: 1}]}}
  general:
    script: general.lua
    state: {charge: 0, songs: [march]}
    gauges: {charge: {}}
    orders:
      rally: {for: side}
      sing: {takes: choice, choices-among: songs}
      shoot: {takes: piece, also-takes: [integer]}
