# yaml-language-server: $schema=../../schemas/fleet.json
scenarios:
  first-contact:
    description: An Earth squadron and a Krelath carrier group meet in open space.
    sides:
      earth: {faction: earth, fleet: earth-52}
      krelath: {faction: krelath, fleet: krelath-52}

  wall-and-cannon:
    description: Earth brings the gun that no shield stops, and Zandrax the wall that does.
    # Near enough for the cannon to start charging in the first turn.
    rules: {deployment: {start-distance: 20}}
    sides:
      earth: {faction: earth, fleet: earth-52}
      zandrax: {faction: zandrax, fleet: zandrax-wall-52}

  first-command:
    description: A cruiser and its escort hunt two Vraygon frigates.
    map: open-space
    objective: Destroy both frigates.
    tutorial:
      title: Your first command
      steps:
        - A turn has three rounds. In each, a ship either moves or fires.
        - Moving and firing spend one pool of power, and shields run on what is left. A reserve keeps some back for them.
        - A ship turns first and then goes straight ahead. With no move in a round, it fires all that bears.
        - Each mount fires once a turn. Close in the first round, then fire in the second.
        - Missiles arrive at the start of the next turn, unless point defence stops them.
        - Hits from astern can knock out power cores, so keep your bow to the enemy and get behind theirs.
    sides:
      earth:
        faction: earth
        pieces:
          cruiser: {type: earth-light-cruiser, at: [-10, 0]}
          escort: {type: earth-frigate, at: [-10, 2]}
      vraygon: {faction: vraygon, fleet: vraygon-4}

  three-claims:
    description: Three squadrons lay claim to one moon, and each is the enemy of both the others.
    map: open-space
    # Its own figures, so that the ring still fits the map when a mod sets fleets further apart.
    rules: {deployment: {start-distance: 26, spacing: 2, rank-width: 20, rank-gap: 2}}
    terrain:
      moon: {type: moon, at: [0, 0]}
    sides:
      earth: {faction: earth, fleet: earth-32}
      vraygon: {faction: vraygon, fleet: vraygon-32}
      # They reach the middle first, and draw the fire of both the others, so they bring more.
      krelath:
        faction: krelath
        fleet: krelath-32
        pieces:
          outrider: {type: krelath-light-cruiser, count: 2}

  round-the-planet:
    description: A planet and its moons stand between two patrols, and no shot passes through them.
    map: open-space
    terrain:
      planet: {type: planet, at: [0, 0]}
      inner-moon: {type: moon, at: [4, -4]}
      outer-moon: {type: moon, at: [-6, 6]}
    sides:
      earth: {faction: earth, fleet: earth-18}
      vraygon: {faction: vraygon, fleet: vraygon-18}

  the-shoals:
    description: Asteroid fields slow a ship and silence its guns, but a Zandrax burst crosses them for nothing.
    map: shoals
    sides:
      zandrax: {faction: zandrax, fleet: zandrax-32}
      vraygon: {faction: vraygon, fleet: vraygon-32}

  into-the-veil:
    description: Two fleets grope for each other round a nebula, in which no shield works and sensors see little.
    map: veil
    rules: {sensing: {mode: finite}}
    sides:
      earth: {faction: earth, fleet: earth-32}
      zandrax: {faction: zandrax, fleet: zandrax-32}

  knife-in-the-back:
    description: Krelath raiders come up astern of a Vraygon patrol, and warp in before it can come about.
    map: open-space
    sides:
      krelath:
        faction: krelath
        pieces:
          cruiser: {type: krelath-light-cruiser, at: [-7, 0]}
          port-raider: {type: krelath-destroyer, at: [-5, -2]}
          starboard-raider: {type: krelath-destroyer, at: [-7, 2]}
      vraygon:
        faction: vraygon
        pieces:
          cruiser: {type: vraygon-light-cruiser, at: [5, 0], facing: 0}
          port-escort: {type: vraygon-destroyer, at: [7, -2], facing: 0}
          starboard-escort: {type: vraygon-destroyer, at: [5, 2], facing: 0}

  carrier-duel:
    description: Two Krelath carrier groups settle a succession, with patrols and raids on both sides.
    objective: Destroy the other side's carrier.
    sides:
      loyalist: {faction: krelath, fleet: krelath-52, flagship: carrier}
      pretender: {faction: krelath, fleet: krelath-52, flagship: carrier, colour: purple}

  the-old-flagship:
    description: A command ship comes out of retirement, and the ships that stay near it shoot straighter.
    sides:
      # The command ship is on no roster, so this side has no faction.
      reserve:
        colour: blue
        pieces:
          flagship: {type: earth-command-ship}
          destroyer: {type: earth-destroyer, count: 2}
          frigate: {type: earth-frigate, count: 4}
      zandrax: {faction: zandrax, fleet: zandrax-32}

  ghosts:
    description: A Krelath squadron closes under cloak, while Earth's cruiser scans for it.
    cloaked-ships: [krelath-light-cruiser, krelath-destroyer]
    rules: {deployment: {start-distance: 16}}
    sides:
      earth: {faction: earth, fleet: earth-18}
      krelath: {faction: krelath, fleet: krelath-18}

  # One fleet in three formations, against the same enemy.
  in-column:
    description: Earth advances in column, so its ships come into range one at a time.
    map: open-space
    sides:
      earth:
        faction: earth
        pieces:
          van: {type: earth-destroyer, at: [-11, 0]}
          flagship: {type: earth-heavy-cruiser, at: [-13, 0]}
          second: {type: earth-destroyer, at: [-15, 0]}
          frigate-1: {type: earth-frigate, at: [-17, 0]}
          frigate-2: {type: earth-frigate, at: [-19, 0]}
          frigate-3: {type: earth-frigate, at: [-21, 0]}
          frigate-4: {type: earth-frigate, at: [-23, 0]}
      vraygon: {faction: vraygon, fleet: vraygon-32}

  in-echelon:
    extends: in-column
    description: Earth advances in echelon, with its northern wing forward.
    sides:
      earth:
        pieces:
          frigate-1: {at: [-7, -3]}
          frigate-2: {at: [-9, -2]}
          van: {at: [-11, -1]}
          flagship: {at: [-13, 0]}
          second: {at: [-15, 1]}
          frigate-3: {at: [-17, 2]}
          frigate-4: {at: [-19, 3]}

  in-loose-order:
    extends: in-column
    description: Earth starts spread out, safe from its own wrecks but too far apart to screen or share point defence.
    sides:
      earth:
        pieces:
          frigate-1: {at: [-6, -14]}
          frigate-2: {at: [-12, -9]}
          van: {at: [-9, -5]}
          flagship: {at: [-13, 0]}
          second: {at: [-14, 5]}
          frigate-3: {at: [-21, 9]}
          frigate-4: {at: [-20, 14]}

# These have sizes of their own, so that what is placed on them still fits when a mod changes `rules.map`.
maps:
  open-space: {width: 72, height: 40}

  shoals:
    description: A broken belt of rock across the middle of the map.
    width: 72
    height: 40
    terrain:
      north-field-1: {type: asteroids, at: [3, -6]}
      north-field-2: {type: asteroids, at: [2, -5]}
      north-field-3: {type: asteroids, at: [3, -5]}
      north-field-4: {type: asteroids, at: [2, -4]}
      north-rock: {type: asteroid, at: [1, -3]}
      middle-field-1: {type: asteroids, at: [0, 0]}
      middle-field-2: {type: asteroids, at: [1, -1]}
      middle-field-3: {type: asteroids, at: [-1, 1]}
      south-rock: {type: asteroid, at: [-1, 3]}
      south-field-1: {type: asteroids, at: [-2, 4]}
      south-field-2: {type: asteroids, at: [-3, 5]}
      south-field-3: {type: asteroids, at: [-2, 5]}
      south-field-4: {type: asteroids, at: [-3, 6]}

  veil:
    description: A long, thin nebula between the two edges.
    width: 72
    height: 40
    terrain:
      cloud-1: {type: nebula, at: [2, -4]}
      cloud-2: {type: nebula, at: [2, -3]}
      cloud-3: {type: nebula, at: [1, -2]}
      cloud-4: {type: nebula, at: [1, -1]}
      cloud-5: {type: nebula, at: [0, -1]}
      cloud-6: {type: nebula, at: [-1, 0]}
      cloud-7: {type: nebula, at: [0, 0]}
      cloud-8: {type: nebula, at: [1, 0]}
      cloud-9: {type: nebula, at: [0, 1]}
      cloud-10: {type: nebula, at: [-1, 1]}
      cloud-11: {type: nebula, at: [-1, 2]}
      cloud-12: {type: nebula, at: [-2, 3]}
      cloud-13: {type: nebula, at: [-2, 4]}
