# yaml-language-server: $schema=../../schemas/fleet.json
scenarios:
  first-contact:
    description: An Earth squadron and a Krelath carrier group meet in open space.
    sides:
      earth: {faction: earth, fleet: earth-52}
      krelath: {faction: krelath, fleet: krelath-52}

  wall-and-cannon:
    description: Earth brings the gun that no shield stops, and Zandrax the wall that does.
    sides:
      earth: {faction: earth, fleet: earth-52}
      zandrax: {faction: zandrax, fleet: zandrax-wall-52}
