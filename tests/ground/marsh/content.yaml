chassis:
  hover: {extends: treads, costs: {valley: 1, hill: 3}}

terrain:
  swamp: {symbol: "~", colour: green, costs: {foot: 2, hover: 1}, unload: no}
  deep-swamp: {extends: swamp}

units:
  hovercraft: {chassis: hover, move: 7, attack-ground: 45, defence: 30, specials: {medic: {}}}
  sniper: {extends: kilroy, specials: {lucky: {}}}
  ghost: {extends: bison, specials: {stealth: {}}}
  officer: {extends: charlie, specials: {banner: {}}}
  sapper: {extends: charlie, specials: {sapper: {}}}

specials:
  medic: {script: medic.lua, attaches-to: [units]}
  lucky: {script: lucky.lua, params: {sides: {type: integer, default: 4}}}
  stealth: {script: stealth.lua}
  banner: {script: banner.lua}
  sapper:
    script: sapper.lua
    state: {works: 0}
    orders:
      flood: {per: action, takes: cell}
      recruit: {per: action}
      fence: {takes: cell}
  snare: {script: snare.lua, params: {x: {type: integer}}}
  chaos: {script: chaos.lua, state: {last: null}}

scenarios:
  crossing:
    rows: |
      B . . ~ ~ . h . .
      . F . ~ ~ . . . .
      . . - - = - - F .
      . h . ~ v . . . B
    rules: {battle: {max-turns: 12}}
    specials: {snare: {x: 4}}
    buildings:
      west: {at: [0, 0], owner: union}
      works: {at: [1, 1], owner: union, stored: {spare: {type: atlas}, truck: {type: mule}}}
      east: {at: [8, 3], owner: xenon}
      depot: {at: [7, 2], stored: {prize: {type: rabbit}}}
    sides:
      union:
        pieces:
          hovercraft: {type: hovercraft}
          sapper: {type: sapper}
          officer: {type: officer}
          lifter: {type: pelican, at: [2, 3]}
          sniper: {type: sniper, aboard: lifter}
      xenon:
        pieces:
          ghost: {type: ghost, at: [5, 1]}
          buggy: {type: lynx}
          guard: {type: panther, count: 2}
