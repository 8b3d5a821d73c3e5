resources:
  gold: {start: 20}
units:
  lunar-front:charlie: {price: 30, tags: [recruit]}
  lunar-front:lenet: {price: 80, tags: [recruit]}
  lunar-front:polar: {price: 130, tags: [recruit]}
  lunar-front:mule: {price: 60, tags: [recruit]}

specials:
  judge:
    description: Gives an ability's orders as a modder's first script would.
    script: judge.lua
    params: {ability: {type: string}}
    state: {used: 0, turn: -9}

  bolt:
    script: bolt.lua
    state: {bolts: 2}
    orders: {strike: {per: action, takes: piece}}
  mortar:
    orders: {shell: {per: action, takes: cell, within: 4, uses: 2, do: [{damage: 2, to: {within: 1, of: target}}]}}
  medic:
    orders:
      mend: {per: action, takes: piece, within: 1, target: {are: friends}, cooldown: 2, do: [{repair: 5, to: target}]}
  frenzy:
    orders: {rage: {cooldown: 3, do: [{give: raging, turns: 0}]}}
  raging: {bonuses: {fury: {modify: {damage: {mul: 2}}}}}
  sentinel:
    orders: {watch: {per: action, do: [{give: watching, turns: 1}]}}
  watching:
    events: {fire: {when: moves, who: {are: enemies, within: 2}, do: [{damage: 2, to: other}]}}
  barracks:
    events: {tax: {when: turn-starts, do: [{gain: {gold: 25}}]}}
    orders:
      recruit: {takes: choice, choices-from: units, target: {tag: recruit}, cost: {gold: target.price}, do: [{spawn: target}]}
  siege:
    script: siege.lua
    state: {progress: 0, at: null}
    orders: {besiege: {per: action}}
  self-harm:
    orders:
      bleed: {do: [{damage: 1}]}
      sulk: {do: [{give: weak, turns: 2}]}
      feed: {per: action, takes: piece, target: {are: enemies}, do: [{repair: 2, to: target}]}
  arbalest:
    orders:
      load: {per: action, do: [{give: loaded}]}
      loose: {per: action, takes: piece, within: 8, while: {has: loaded}, do: [{damage: 6, to: target}, {take: loaded}]}
  loaded: {}
  weak: {bonuses: {limp: {modify: {attack: {mul: 0.6}}}}}

  venom:
    orders:
      sting: {per: action, takes: piece, within: 3, cooldown: 2, do: [{give: poisoned, to: target, turns: 3}]}
  poisoned: {events: {ache: {when: turn-starts, do: [{damage: 1}]}}}
  summoner:
    orders: {summon: {per: action, uses: 1, do: [{spawn: charlie}]}}
  nova:
    script: nova.lua
    state: {ready-on: 0}
    orders: {burst: {per: action}}
  warden:
    orders: {ward: {takes: piece, within: 3, cooldown: 2, do: [{give: warded, to: target, turns: 1}]}}
  warded: {bonuses: {ward: {modify: {damage-taken: {mul: 0.4}}}}}
  hypnotist:
    orders: {stun: {takes: piece, within: 3, uses: 2, do: [{give: stunned, to: target, turns: 1}]}}
  stunned: {bonuses: {asleep: {status: inactive}}}
  foundry:
    script: foundry.lua
    cell-state: {money: 20}
    orders: {cast: {takes: choice, choices-from: units, target: {tag: recruit}}}
  herald:
    orders: {claim: {per: action, while: {on: town, lacks: claiming}, do: [{give: claiming, turns: 1}]}}
  claiming: {events: {raise: {when: turn-starts, do: [{capture: self}]}}}
  curse:
    script: curse.lua
    state: {ends-on: 0}
    orders: {brood: {}}
