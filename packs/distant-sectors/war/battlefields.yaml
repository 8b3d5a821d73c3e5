# yaml-language-server: $schema=../../../schemas/fleet.json
# In the war, the forces that meet take the places of these ships.
scenarios:
  high-orbit:
    name: High orbit
    description: Two fleets meet above a world.
    terrain:
      world: {type: planet, at: [5, -10]}
      moon: {type: moon, at: [-4, 8]}
    sides:
      attackers:
        pieces:
          destroyer: {type: earth-destroyer, count: 3}
      defenders:
        pieces:
          destroyer: {type: earth-destroyer, count: 3}

  rock-belt:
    extends: high-orbit
    name: The belt
    description: Rocks break up the lines of fire between two fleets.
    terrain:
      $replace:
        north-1: {type: asteroids, at: [2, -5]}
        north-2: {type: asteroids, at: [3, -5]}
        north-3: {type: asteroids, at: [3, -6]}
        north-rock: {type: asteroid, at: [-1, -3]}
        south-1: {type: asteroids, at: [-2, 5]}
        south-2: {type: asteroids, at: [-3, 5]}
        south-3: {type: asteroids, at: [-3, 6]}
        south-rock: {type: asteroid, at: [1, 3]}

  the-derelict:
    name: The derelict
    description: Hired ships must drive the pirates off a drifting wreck.
    terrain:
      wreck: {type: asteroid, at: [2, -4]}
    sides:
      privateers:
        colour: cyan
        pieces:
          lucky-penny: {type: earth-light-cruiser, name: Lucky Penny}
          second-helping: {type: earth-destroyer, name: Second Helping}
      pirates:
        colour: orange
        pieces:
          raider: {type: zandrax-destroyer, count: 2}
          skiff: {type: zandrax-frigate, count: 2}
