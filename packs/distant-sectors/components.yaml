# yaml-language-server: $schema=../../schemas/fleet.json
# No stock ship has any of these. A mod fits them in the designer, and a yard does in the war.
formulas:
  price:
    description: A ship costs what its hull does, and its components on top.
    kind: ships
    field: points
    is: points + sum(specials.component.price)

specials:
  auxiliary-reactor:
    description: Four more power each turn.
    attaches-to: [ships]
    component: {room: 2, price: 2, knock-out: 0.08}
    bonuses:
      output: {modify: {power: 4}}

  shield-generator:
    description: Each face's shield stops two more points in a round.
    attaches-to: [ships]
    component: {room: 1, price: 1, knock-out: 0.1}
    bonuses:
      output: {modify: {shield-cap: 2}}

  drive-booster:
    description: Moving takes a quarter less power.
    attaches-to: [ships]
    component: {room: 2, price: 1, knock-out: 0.1}
    bonuses:
      thrust: {modify: {move-cost: {mul: 0.75}}}

  armour-belt:
    description: Five more structure. It is never knocked out.
    attaches-to: [ships]
    component: {room: 1, price: 1}
    bonuses:
      plating: {modify: {max-structure: 5}}

  fire-director:
    description: One more on every roll to hit. A second is only a spare.
    attaches-to: [ships]
    component: {room: 2, price: 2, knock-out: 0.12}
    bonuses:
      aim: {modify: {to-hit: {add: 1, group: director}}}

  flak-battery:
    description: One more point of defence against missiles.
    attaches-to: [ships]
    component: {room: 1, price: 2, knock-out: 0.1}
    bonuses:
      flak: {modify: {point-defence: 1}}

  command-suite:
    extends: command-aura
    description: Friends near the ship aim better, as they do near a command ship.
    component: {room: 4, price: 5, knock-out: 0.05}
