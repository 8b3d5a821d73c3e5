# A whole game. Every .yaml file in this folder is read, so arrange them as you like.
# After an edit, `sandtable check` finds mistakes and `sandtable run first-battle` fights.

rules: # what is not written here keeps the engine's default
  battle: {max-turns: 30, on-time: most-buildings}

chassis:
  legs: {}
  tracks: {}

terrain: # a chassis that `costs` leaves out cannot enter
  field: {symbol: ".", colour: "#8fa870", costs: {legs: 1, tracks: 1}}
  forest: {symbol: "T", colour: "#3f7049", defence: 20, costs: {legs: 1, tracks: 2}}
  lake: {symbol: "~", colour: "#4a7fb5"}
  headquarters:
    symbol: "H"
    colour: "#c9b28a"
    defence: 30
    costs: {legs: 1, tracks: 1}
    building: true
    decisive: true # whoever loses theirs is out

units:
  soldiers: {class: infantry, chassis: legs, move: 3, attack-ground: 20, defence: 10, captures: true}
  tank: {class: tank, chassis: tracks, move: 5, attack-ground: 50, defence: 40}

factions:
  league: {colour: blue, roster: [soldiers, tank]}
  raiders: {colour: red, roster: [soldiers, tank]}

maps:
  lakeside:
    rows: |
      . . . T T . . . . .
      . H . . T . . . T .
      . . . . ~ ~ . . . .
      . . . . ~ ~ . . . .
      . T . . . T . . H .
      . . . . . T T . . .

scenarios:
  first-battle:
    map: lakeside
    buildings: # a place is [column, row], from [0, 0] at the top left
      west: {at: [1, 1], owner: league}
      east: {at: [8, 4], owner: raiders}
    sides:
      league:
        faction: league
        pieces:
          soldiers: {type: soldiers}
          tank: {type: tank, count: 3}
      raiders:
        faction: raiders
        pieces:
          soldiers: {type: soldiers, count: 2}
          tank: {type: tank}
