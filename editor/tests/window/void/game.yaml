# A fleet game with no luck in it: every shot hits, and no shield stops anything.
rules:
  to-hit: {needed: 1, hexes-moved-per-pip: 100}
  map: {width: 16, height: 9}
  deployment: {start-distance: 6}

weapons:
  lance: {max-power: 4, bands: {short: {to: 2, damage: 1}, long: {to: 4}}}

hulls:
  boat: {points: 2, structure: 8, cores: 1, core-power: 8, impulse-power: 2, move-cost: 1, turn-rate: 1, shield-cap: 0}
  barge: {extends: boat, points: 5, limit: 1}

ships:
  cutter: {hull: boat, mounts: {port: {weapon: lance, faces: [1, 2]}}}
  hulk: {hull: boat}
  galleon: {hull: barge, name: Galleon}

factions:
  navy: {name: Navy, roster: [cutter]}
  traders: {name: Traders, roster: [hulk]}
  guild: {name: Guild, roster: [hulk, galleon]}

scenarios:
  chase:
    sides:
      navy: {faction: navy, pieces: {hunter: {type: cutter, name: Hunter, at: [-3, 0], facing: 0}}}
      traders: {faction: traders, specials: {idle: {}}, pieces: {prey: {type: hulk, name: Prey, at: [3, 0], facing: 0}}}
