# Two ships that cannot be sunk, so that no test races the end of the battle.
ships:
  scout:
    extends: distant-sectors:earth-light-cruiser
    structure: 9000
    specials:
      beacon: {}
  target:
    extends: distant-sectors:earth-light-cruiser
    structure: 8000

specials:
  beacon:
    script: scripts/beacon.lua
    params:
      brightness: {type: integer, default: 3}
    state: {turns: 0}
    gauges:
      glow: {colour: cyan}

scenarios:
  duel:
    sides:
      blue: {pieces: {scout: {type: scout}}}
      red: {pieces: {target: {type: target}}}
  rematch:
    extends: duel
    name: The rematch
