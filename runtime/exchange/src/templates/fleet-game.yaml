# A whole game. Every .yaml file in this folder is read, so arrange them as you like.
# After an edit, `sandtable check` finds mistakes and `sandtable run first-battle` fights.

rules: # what is not written here keeps the engine's default
  battle: {max-turns: 20}

weapons:
  gun:
    max-power: 4
    bands: # by range, nearest first
      short: {to: 5, damage: 2, to-hit: 2}
      long: {to: 12, damage: 0, to-hit: 0}

  rocket:
    kind: missile
    arming-power: 2
    damage: 8
    bands:
      short: {to: 14}

hulls:
  small-hull:
    points: 2
    structure: 10

  large-hull:
    points: 4
    weight: 4
    cores: 2
    structure: 20
    magazine: 4

ships:
  scout:
    hull: small-hull
    mounts:
      bow: {weapon: gun, faces: [1, 2, 3]}

  warship:
    hull: large-hull
    mounts:
      turret: {weapon: gun}
      rack: {weapon: rocket}

factions:
  league: {colour: blue, roster: [scout, warship]}
  raiders: {colour: red, roster: [scout]}

scenarios:
  first-battle:
    sides:
      league:
        faction: league
        pieces:
          flagship: {type: warship}
          escort: {type: scout}
      raiders:
        faction: raiders
        pieces:
          raider: {type: scout, count: 3}
