# A game whose true prices are known: the side with more structure mostly wins, so 10 of it is worth a point.
hulls:
  boat: {points: 2, structure: 20}
  sloop: {points: 3, structure: 30}
  brig: {points: 5, structure: 50}
ships:
  red-boat: {hull: boat}
  red-sloop: {hull: sloop}
  red-brig: {hull: brig}
  blue-boat: {hull: boat}
  blue-sloop: {hull: sloop}
  blue-brig: {hull: brig}
factions:
  red: {roster: [red-boat, red-sloop, red-brig]}
  blue: {roster: [blue-boat, blue-sloop, blue-brig]}
fleets:
  red-10: {faction: red, ships: {red-boat: 5}}
  blue-10: {faction: blue, ships: {blue-brig: 2}}
specials:
  weighing: {script: weighing.lua}
scenarios:
  scales:
    specials: {weighing: {}}
    sides: {west: {fleet: red-10}, east: {fleet: blue-10}}
studies:
  league: {scenarios: [scales], factions: [red, blue], budgets: [10], battles: 100}
