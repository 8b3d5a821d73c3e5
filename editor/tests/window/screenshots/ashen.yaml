weapons:
  pulse-laser: {name: Pulse laser, extends: laser-cannon}
ships:
  lancer:
    name: Lancer
    hull: light-cruiser
    mounts:
      nose: {weapon: neutronic-missile, faces: [2]}
      port: {weapon: pulse-laser, faces: [1, 2, 6]}
      starboard: {weapon: pulse-laser, faces: [2, 3, 4]}
  picket:
    name: Picket
    hull: destroyer
    mounts:
      bow: {weapon: pulse-laser, faces: [1, 2, 3]}
      turret: {weapon: pulse-laser}
factions:
  compact: {name: Ashen Compact, colour: orange, roster: [lancer, picket]}
fleets:
  compact-4: {faction: compact, ships: {picket: 1}}
  compact-18: {faction: compact, ships: {lancer: 1, picket: 2}}
  compact-32: {faction: compact, ships: {lancer: 2, picket: 3}}
scenarios:
  border-raid:
    name: Border raid
    rules: {deployment: {start-distance: 14}}
    sides:
      compact: {fleet: compact-32}
      krelath: {fleet: krelath-32}
studies:
  neighbours: {scenarios: [proving-ground], factions: [compact, earth, krelath], budgets: [4, 18, 32], battles: 60}
