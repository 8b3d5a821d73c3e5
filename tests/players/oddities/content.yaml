chassis:
  hover: {extends: treads, costs: {swamp: 1}}
  hull: {costs: {sea: 1}}

terrain:
  swamp: {symbol: "~", costs: {foot: 3}, unload: "no"}
  crust: {extends: hill, symbol: "c", costs: {treads: 1}, specials: {hazard: {damage: 8}}}
  sea: {symbol: "s", unload: "no"}

units:
  hovercraft: {chassis: hover, move: 7, attack-ground: 60, defence: 40}
  barge: {chassis: hull, move: 5, defence: 20, cargo-slots: 2}
  heirloom: {extends: lenet, value: 1000}
  mirage: {extends: lenet, specials: {mirage: {}}}
  bulwark: {extends: lenet, specials: {bulwark: {}}}
  envoy: {extends: lenet, specials: {truce: {}}}
  sentry: {extends: bison, specials: {sentry: {}}}

specials:
  mirage: {script: mirage.lua}
  bulwark: {script: bulwark.lua}
  truce: {script: truce.lua}
  sentry: {script: sentry.lua}
