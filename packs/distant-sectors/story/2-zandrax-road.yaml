# yaml-language-server: $schema=../../../schemas/fleet.json
scenarios:
  trial-by-wall:
    extends: safe-conduct-abroad
    name: Trial by Wall
    description: The Wall is five hexes wide. Come at its ship from two directions, and it can face only one.
    terrain:
      north-post: {type: asteroid, at: [5, -10]}
      south-post: {type: asteroid, at: [-5, 10]}
    sides:
      zandrax:
        faction: zandrax
        pieces:
          champion: {type: zandrax-wall-ship, name: Nest Mother, at: [19, 0], specials: {guard: {within: 12}}}
          second: {type: zandrax-light-cruiser, count: 2}
          cousin: {type: zandrax-destroyer, count: 3}
          youngster: {type: zandrax-corvette, count: 6}
    objectives:
      main: {text: Bring the Nest Mother below half of her structure.}
    events:
      challenge:
        when: {turn: 1}
        do:
          - {speaker: Nest Mother, say: "A liar fires from the front, where it is safe. Show me that you can think round a corner."}
      yielded:
        when: {damaged: {pieces: [champion], below: 50}}
        do:
          - {speaker: Nest Mother, say: "Enough! That was my good side. I will hear the old woman."}
          - objective: {main: met}
      sunk:
        when: {lost: {pieces: [champion]}}
        do:
          - {speaker: Nest Mother, say: "I speak from a lifeboat. Nobody has ever been so truthful with me."}
          - objective: {main: met}

  the-hatchery:
    extends: safe-conduct-abroad
    name: The hatchery
    description: One ship of yours in orbit stops a landing. Shelter behind the Wall, and sink the troopships.
    terrain:
      hatchery: {type: planet, at: [-6, -5]}
      warm-moon: {type: moon, at: [-12, 7]}
    sides:
      krelath:
        name: Orrec
        faction: krelath
        pieces:
          north-troops: {type: krelath-heavy-cruiser, at: [38, -16]}
          south-troops: {type: krelath-heavy-cruiser, at: [24, 12]}
          cruiser: {type: krelath-light-cruiser, count: 5}
          escort: {type: krelath-destroyer, count: 3}
    objectives:
      main: {text: Destroy both heavy cruisers., destroy: {pieces: [north-troops, south-troops]}}
      landing: {side: krelath, text: Land 12 companies on the hatchery., assault: {at: [-6, -5], within: 3, strength: 12}}
    events:
      ally:
        when: {turn: 1}
        do:
          - {speaker: Nest Mother, say: "Those are my grandchildren down there. Stand behind me, Earthling, and shoot straight."}
          - reinforce: {side: earth, pieces: {nest-mother: {type: zandrax-wall-ship, name: Nest Mother, at: [-10, 0]}}}
