# yaml-language-server: $schema=../../schemas/ground.json
rules:
  battle: {max-turns: 400, on-time: most-buildings}
  # A side fights on while it has a city, or a unit that `keeps-side-alive`.
  victory: {buildings-keep-alive: true, after-capture: true, last-side-wins-ties: false}
  # Units act in any order. A step or an attack costs one point, and a unit goes on while it has any.
  activation: {exclusive: false, moves: 0, attacks: 0, attack-cost: 1}
  movement: {zones-of-control: false, stack: 0, pass-friends: false}
  cargo:
    transfers: 0
    boarding-spends: false
    passengers-act: true
    passengers-see: true
    board-over-closed-terrain: true
    carriers-block: true
    shares-losses: false
  fog: {enabled: true}

  # The rules that are written in Lua. Every scenario has them, a mod's too.
  specials:
    combat: {}
    counterattacks: {}
    assault: {}
    nuclear: {}
    fuel: {}
    shipping: {}
    repair: {}
  sides:
    specials:
      advantage: {}
      standing-orders: {}
      commander: {}
