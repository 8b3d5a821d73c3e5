# yaml-language-server: $schema=../../schemas/fleet.json
scenarios:
  proving-ground:
    description: Two equal fleets on the empty standard map, where the studies are fought.
    sides:
      west: {fleet: reference-line}
      east: {fleet: reference-line}

studies:
  factions:
    description: Each faction against the other three, on its reference list at each of six budgets.
    scenarios: [proving-ground]
    factions: [earth, vraygon, zandrax, krelath]
    budgets: [4, 18, 32, 52, 68, 132]

  shapes:
    description: Eight ways for Earth to spend 52 points, all against all.
    scenarios: [proving-ground]
    fleets:
      - battleship-and-cruisers
      - heavy-cruiser-stack
      - light-cruiser-stack
      - destroyer-stack
      - light-swarm
      - escorted-battleship
      - escorted-heavy-cruisers
      - reference-line

  wall-ship:
    description: What the Hypershield Wall is worth to a Zandrax fleet.
    scenarios: [proving-ground]
    price:
      hull: wall-ship
      prices: [4, 8, 12, 20]
      lists:
        at-52: {with: zandrax-wall-52, without: zandrax-52, against: [earth-52, vraygon-52, krelath-52]}
        at-68: {with: zandrax-wall-68, without: zandrax-68, against: [earth-68, vraygon-68, krelath-68]}
        at-132: {with: zandrax-wall-132, without: zandrax-132, against: [earth-132, vraygon-132, krelath-132]}

fleets:
  zandrax-wall-68:
    faction: zandrax
    ships: {zandrax-battleship: 1, zandrax-wall-ship: 1, zandrax-light-cruiser: 1, zandrax-destroyer: 1, zandrax-frigate: 1, zandrax-corvette: 4}
  zandrax-wall-132:
    faction: zandrax
    ships: {zandrax-battleship: 2, zandrax-heavy-cruiser: 1, zandrax-wall-ship: 1, zandrax-light-cruiser: 2, zandrax-destroyer: 2, zandrax-frigate: 2, zandrax-corvette: 4}
