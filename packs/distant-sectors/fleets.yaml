# yaml-language-server: $schema=../../schemas/fleet.json
fleets:
  # The reference lists, as FACTION-BUDGET.
  earth-4:
    faction: earth
    ships: {earth-frigate: 2}
  vraygon-4:
    faction: vraygon
    ships: {vraygon-frigate: 2}
  zandrax-4:
    faction: zandrax
    ships: {zandrax-corvette: 4}
  krelath-4:
    faction: krelath
    ships: {krelath-frigate: 2}
  earth-18:
    faction: earth
    ships: {earth-light-cruiser: 1, earth-destroyer: 2}
  vraygon-18:
    faction: vraygon
    ships: {vraygon-light-cruiser: 1, vraygon-destroyer: 2}
  zandrax-18:
    faction: zandrax
    ships: {zandrax-light-cruiser: 1, zandrax-destroyer: 2}
  krelath-18:
    faction: krelath
    ships: {krelath-light-cruiser: 1, krelath-destroyer: 2}
  earth-32:
    faction: earth
    ships: {earth-heavy-cruiser: 1, earth-destroyer: 2, earth-frigate: 4}
  vraygon-32:
    faction: vraygon
    ships: {vraygon-heavy-cruiser: 1, vraygon-destroyer: 2, vraygon-frigate: 4}
  zandrax-32:
    faction: zandrax
    ships: {zandrax-heavy-cruiser: 1, zandrax-destroyer: 2, zandrax-frigate: 2, zandrax-corvette: 4}
  krelath-32:
    faction: krelath
    ships: {krelath-heavy-cruiser: 1, krelath-strike-cruiser: 1, krelath-frigate: 4}
  earth-52:
    faction: earth
    ships: {earth-gunstar-battlecruiser: 1, earth-light-cruiser: 2, earth-destroyer: 2, earth-frigate: 4}
  vraygon-52:
    faction: vraygon
    ships: {vraygon-monitor: 1, vraygon-light-cruiser: 2, vraygon-destroyer: 2}
  zandrax-52:
    faction: zandrax
    ships: {zandrax-heavy-cruiser: 1, zandrax-light-cruiser: 2, zandrax-destroyer: 2, zandrax-frigate: 2, zandrax-corvette: 4}
  krelath-52:
    faction: krelath
    ships: {krelath-carrier: 1, krelath-light-cruiser: 2, krelath-destroyer: 2, krelath-frigate: 4}
  earth-68:
    faction: earth
    ships: {earth-battleship: 1, earth-gunstar-battlecruiser: 1, earth-light-cruiser: 1, earth-destroyer: 2, earth-frigate: 1}
  vraygon-68:
    faction: vraygon
    ships: {vraygon-battleship: 1, vraygon-monitor: 1, vraygon-destroyer: 2, vraygon-frigate: 2}
  zandrax-68:
    faction: zandrax
    ships: {zandrax-battleship: 1, zandrax-light-cruiser: 2, zandrax-destroyer: 2, zandrax-frigate: 2, zandrax-corvette: 4}
  krelath-68:
    faction: krelath
    ships: {krelath-battleship: 1, krelath-carrier: 1, krelath-light-cruiser: 1, krelath-destroyer: 2, krelath-frigate: 1}
  earth-132:
    faction: earth
    ships: {earth-battleship: 2, earth-gunstar-battlecruiser: 1, earth-heavy-cruiser: 1, earth-light-cruiser: 2, earth-destroyer: 2, earth-frigate: 4}
  vraygon-132:
    faction: vraygon
    ships: {vraygon-battleship: 2, vraygon-monitor: 1, vraygon-heavy-cruiser: 1, vraygon-light-cruiser: 2, vraygon-destroyer: 2}
  zandrax-132:
    faction: zandrax
    ships: {zandrax-battleship: 2, zandrax-heavy-cruiser: 2, zandrax-light-cruiser: 2, zandrax-destroyer: 2, zandrax-frigate: 2, zandrax-corvette: 4}
  krelath-132:
    faction: krelath
    ships: {krelath-battleship: 2, krelath-carrier: 1, krelath-heavy-cruiser: 1, krelath-light-cruiser: 2, krelath-destroyer: 2, krelath-frigate: 4}

  # The Zandrax 52-point list, with a wall ship in place of its heavy cruiser.
  zandrax-wall-52:
    faction: zandrax
    ships: {zandrax-wall-ship: 1, zandrax-light-cruiser: 2, zandrax-destroyer: 2, zandrax-frigate: 2, zandrax-corvette: 4}

  # The same budgets spent on the hulls that every faction has, as controls.
  earth-plain-4:
    faction: earth
    ships: {earth-frigate: 2}
  vraygon-plain-4:
    faction: vraygon
    ships: {vraygon-frigate: 2}
  zandrax-plain-4:
    faction: zandrax
    ships: {zandrax-frigate: 2}
  krelath-plain-4:
    faction: krelath
    ships: {krelath-frigate: 2}
  earth-plain-18:
    faction: earth
    ships: {earth-light-cruiser: 1, earth-destroyer: 2}
  vraygon-plain-18:
    faction: vraygon
    ships: {vraygon-light-cruiser: 1, vraygon-destroyer: 2}
  zandrax-plain-18:
    faction: zandrax
    ships: {zandrax-light-cruiser: 1, zandrax-destroyer: 2}
  krelath-plain-18:
    faction: krelath
    ships: {krelath-light-cruiser: 1, krelath-destroyer: 2}
  earth-plain-32:
    faction: earth
    ships: {earth-heavy-cruiser: 1, earth-destroyer: 2, earth-frigate: 4}
  vraygon-plain-32:
    faction: vraygon
    ships: {vraygon-heavy-cruiser: 1, vraygon-destroyer: 2, vraygon-frigate: 4}
  zandrax-plain-32:
    faction: zandrax
    ships: {zandrax-heavy-cruiser: 1, zandrax-destroyer: 2, zandrax-frigate: 4}
  krelath-plain-32:
    faction: krelath
    ships: {krelath-heavy-cruiser: 1, krelath-destroyer: 2, krelath-frigate: 4}
  earth-plain-52:
    faction: earth
    ships: {earth-heavy-cruiser: 1, earth-light-cruiser: 2, earth-destroyer: 2, earth-frigate: 4}
  vraygon-plain-52:
    faction: vraygon
    ships: {vraygon-heavy-cruiser: 1, vraygon-light-cruiser: 2, vraygon-destroyer: 2, vraygon-frigate: 4}
  zandrax-plain-52:
    faction: zandrax
    ships: {zandrax-heavy-cruiser: 1, zandrax-light-cruiser: 2, zandrax-destroyer: 2, zandrax-frigate: 4}
  krelath-plain-52:
    faction: krelath
    ships: {krelath-heavy-cruiser: 1, krelath-light-cruiser: 2, krelath-destroyer: 2, krelath-frigate: 4}
  earth-plain-68:
    faction: earth
    ships: {earth-battleship: 1, earth-light-cruiser: 2, earth-destroyer: 2, earth-frigate: 4}
  vraygon-plain-68:
    faction: vraygon
    ships: {vraygon-battleship: 1, vraygon-light-cruiser: 2, vraygon-destroyer: 2, vraygon-frigate: 4}
  zandrax-plain-68:
    faction: zandrax
    ships: {zandrax-battleship: 1, zandrax-light-cruiser: 2, zandrax-destroyer: 2, zandrax-frigate: 4}
  krelath-plain-68:
    faction: krelath
    ships: {krelath-battleship: 1, krelath-light-cruiser: 2, krelath-destroyer: 2, krelath-frigate: 4}
  earth-plain-132:
    faction: earth
    ships: {earth-battleship: 2, earth-heavy-cruiser: 2, earth-light-cruiser: 2, earth-destroyer: 2, earth-frigate: 4}
  vraygon-plain-132:
    faction: vraygon
    ships: {vraygon-battleship: 2, vraygon-heavy-cruiser: 2, vraygon-light-cruiser: 2, vraygon-destroyer: 2, vraygon-frigate: 4}
  zandrax-plain-132:
    faction: zandrax
    ships: {zandrax-battleship: 2, zandrax-heavy-cruiser: 2, zandrax-light-cruiser: 2, zandrax-destroyer: 2, zandrax-frigate: 4}
  krelath-plain-132:
    faction: krelath
    ships: {krelath-battleship: 2, krelath-heavy-cruiser: 2, krelath-light-cruiser: 2, krelath-destroyer: 2, krelath-frigate: 4}

  # Eight ways to spend 52 points.
  battleship-and-cruisers:
    faction: earth
    ships: {earth-battleship: 1, earth-light-cruiser: 2}
  heavy-cruiser-stack:
    faction: earth
    ships: {earth-heavy-cruiser: 3, earth-frigate: 2}
  light-cruiser-stack:
    faction: earth
    ships: {earth-light-cruiser: 5, earth-frigate: 1}
  destroyer-stack:
    faction: earth
    ships: {earth-destroyer: 13}
  light-swarm:
    faction: earth
    ships: {earth-destroyer: 5, earth-frigate: 16}
  escorted-battleship:
    faction: earth
    ships: {earth-battleship: 1, earth-destroyer: 2, earth-frigate: 6}
  escorted-heavy-cruisers:
    faction: earth
    ships: {earth-heavy-cruiser: 2, earth-destroyer: 2, earth-frigate: 6}
  reference-line:
    faction: earth
    ships: {earth-heavy-cruiser: 1, earth-light-cruiser: 2, earth-destroyer: 2, earth-frigate: 4}
