chassis:
  foot: {}
  wing: {domain: air, default-cost: 1}

terrain:
  grass: {symbol: ".", costs: {foot: 1}}
  wall: {symbol: "#"}
  farm: {symbol: F, building: true, costs: {foot: 1}}

units:
  post: {chassis: foot, move: 0}
  walker: {chassis: foot, move: 4, sight: 1, captures: true}
  soldier: {chassis: foot, move: 2, sight: 2, attack-ground: 40}
  archer: {extends: soldier, move: 3, range-ground-max: 3}
  hare: {chassis: foot, move: 3}
  cub: {chassis: foot, move: 2, attack-ground: 1}
  wolf: {extends: cub, specials: {fangs: {}}}
  bear: {extends: cub, specials: {claws: {}}}
  kite: {chassis: wing, move: 2, sight: 1, attack-ground: 10, specials: {tiring: {}}}

specials:
  walls: {script: walls.lua}
  fangs: {script: fangs.lua}
  claws: {bonuses: {maul: {modify: {attack: 99}}}}
  tiring: {script: tiring.lua, state: {turns-out: 0}}
  sergeant: {script: sergeant.lua, params: {leave: {type: string, default: all}}}
