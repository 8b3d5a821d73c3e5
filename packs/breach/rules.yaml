# yaml-language-server: $schema=../../schemas/ground.json

rules:
  battle: {max-turns: 20, on-time: draw}
  victory: {last-side-wins-ties: false}
  activation: {order: initiative}
  movement: {zones-of-control: false}
  combat:
    strength-multiplies: false       # a unit is one fighter, who shoots as well when hurt
    support-divisor: 0
    surround-divisor: 1
    damage-per-loss: 10              # so an attack of 40 takes 4 strength
    cushion: 5
    luck: {0: 1, 7: 2, 10: 5, 15: 2} # a miss, a graze, a hit and a hard hit
  players: {patience: 3}
  specials:
    high-ground: {}
    drill: {}

factions:
  wardens:
    description: The harbour's police.
    colour: "#4f9be8"
    specials: {toss: {}}
  wreckers:
    description: They take what the tide brings in, and some that it does not.
    colour: "#e8703a"
