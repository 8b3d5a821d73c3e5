specials:
  judge:
    description: Gives an ability's orders as a modder's first script would.
    script: judge.lua
    params: {ability: {type: string}}
    state: {used: 0}

  torpedo:
    orders: {launch: {per: action, takes: piece, within: 8, uses: 2, do: [{damage: 5, to: target}]}}
  tender:
    orders: {patch: {per: action, takes: piece, within: 4, cooldown: 2, do: [{repair: 6, to: target}]}}
  overload:
    orders: {overload: {cooldown: 3, do: [{give: overloaded, turns: 0}]}}
  overloaded: {bonuses: {surge: {modify: {to-hit: 2, damage: {mul: 1.6}}}}}
  barrage:
    script: barrage.lua
    state: {salvoes: 2}
    orders: {bombard: {per: action, takes: cell}}
  deflector:
    script: deflector.lua
    state: {charges: 3, is-up: false}
    orders: {deflect: {}}
  leak:
    orders:
      vent: {do: [{drain: 6}]}
      blind: {per: action, do: [{give: blinded, turns: 2}]}
      scuttle: {per: action, takes: piece, target: {are: friends}, do: [{damage: 3, to: target}]}
  blinded: {bonuses: {glare: {modify: {to-hit: -3}}}}

  torch:
    orders:
      ignite: {per: action, takes: piece, within: 7, cooldown: 2, chance: 0.7, do: [{give: burning, to: target, turns: 3}]}
  burning: {events: {burn: {when: turn-starts, do: [{damage: 2}]}}}
  hangar:
    orders: {release: {per: action, uses: 1, do: [{spawn: earth-frigate}]}}
  jammer:
    orders: {jam: {takes: piece, within: 12, uses: 3, do: [{give: jammed, to: target, turns: 0}]}}
  jammed: {bonuses: {static: {status: disarmed}}}
  pulse:
    orders: {pulse: {per: action, cooldown: 3, do: [{damage: 3, to: {within: 5, beyond: 0}}]}}
  nanites:
    script: nanites.lua
    state: {stock: 12}
    orders: {rebuild: {per: action, takes: integer, min: 1, max: 6}}
