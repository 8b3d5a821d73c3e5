studies:
  tuned:
    description: The maps on which the players' weights and budgets were chosen.
    scenarios: [open-plain, two-bridges, highlands, airfield, long-road, depots, siege, islands, wastes, broad-front]
    players: [tactical, classic]
    battles: 20

  unseen:
    description: Sixteen small maps that had no part in that.
    scenarios:
      [the-pass, crossroads, skirmish, craters, ash-field, basalt, cinders, dust-bowl, ejecta, fault-line, gravel,
       highwall, ironside, jetsam, knolls, lowland]
    players: [tactical, classic]
    battles: 20
