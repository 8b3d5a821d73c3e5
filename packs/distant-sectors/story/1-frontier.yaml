# yaml-language-server: $schema=../../../schemas/fleet.json
scenarios:
  # Beside the Patience, Earth's ships in each mission stand in for the fleet that the campaign brings.
  safe-conduct-mission:
    abstract: true
    map: open-space
    sides:
      earth:
        faction: earth
        pieces:
          patience: {type: earth-heavy-cruiser, name: Patience}
          cruiser: {type: earth-light-cruiser, count: 2}
          destroyer: {type: earth-destroyer, count: 3}
    objectives:
      flag: {text: The Patience must not be lost., survive: {pieces: [patience]}}
    variables: {charged: false, points: 0}
    events:
      bill:
        if: {charged: true}
        do: [{add: {points: -5}}]

  # By the second half, a fleet has usually grown to this.
  safe-conduct-abroad:
    abstract: true
    extends: safe-conduct-mission
    sides:
      earth:
        pieces:
          cruiser: {count: 3}
          destroyer: {count: 2}

  distress-call:
    extends: safe-conduct-mission
    name: Distress call
    description: A swarm must cross open space to reach you. Make the crossing long.
    map: shoals
    sides:
      earth:
        pieces:
          cruiser: {count: 1}
          destroyer: {count: 2}
      zandrax:
        faction: zandrax
        pieces:
          leader: {type: zandrax-destroyer, count: 2}
          raider: {type: zandrax-frigate, count: 3}
          corvette: {type: zandrax-corvette, count: 6}
    objectives:
      lifeboat: {text: Bring a ship to the lifeboat by the end of turn 3., reach: {at: [-13, -6], within: 1}, by-turn: 3}
      main: {text: Destroy the raiders., destroy: {side: zandrax}}
    events:
      hail:
        when: {turn: 1}
        do:
          - {speaker: Zandrax leader, say: "You burned our nests at Keth, Earthling, and left your flag on the ashes."}
          - {speaker: Leclair, say: "We have never been to Keth. I should like to know who has."}
          - {speaker: Imre, say: "The bait is a real lifeboat, Captain, and its air is nearly gone."}
          - {point: Send a ship to the lifeboat. Ships with no orders stay where they are., at: [-13, -6]}
      rescued:
        when: {met: lifeboat}
        do: [{point: ""}]

  wolves:
    extends: safe-conduct-mission
    name: Wolves
    description: Ships that jump astern of you arrive with a third of their power spent.
    terrain:
      giant: {type: planet, at: [3, -6]}
      shepherd: {type: moon, at: [-4, 5]}
    sides:
      earth:
        pieces:
          cruiser: {count: 1}
      krelath:
        name: Unmarked
        faction: krelath
        pieces:
          bait: {type: krelath-light-cruiser}
          escort: {type: krelath-destroyer, count: 4}
          north-wolf: {type: krelath-destroyer, at: [-18, -14], facing: 5}
          south-wolf: {type: krelath-destroyer, at: [-32, 14], facing: 1}
    objectives:
      main: {text: Destroy the unmarked ships., destroy: {side: krelath}}
    events:
      astern:
        when: {turn: 1}
        do:
          - {speaker: Imre, say: "Two more, one on each quarter. The five in front are there to keep us looking forward."}

  breakers-yard:
    extends: safe-conduct-mission
    name: The breaker's yard
    description: Take back an old command ship, and then fight close round her.
    terrain:
      yard: {type: moon, at: [-1, -7]}
      north-hulk: {type: asteroid, at: [3, -9]}
      south-hulk: {type: asteroid, at: [1, -3]}
      scrap: {type: asteroids, at: [2, -6]}
    rules: {deployment: {start-distance: 32}}
    sides:
      vraygon:
        faction: vraygon
        pieces:
          bailiff: {type: vraygon-heavy-cruiser}
          cruiser: {type: vraygon-light-cruiser, count: 2}
          guard: {type: vraygon-destroyer, count: 3}
    objectives:
      board: {text: Bring a ship within 3 hexes of the yard., reach: {at: [-1, -7], within: 3}}
      main: {text: Destroy the bailiff's heavy cruiser., destroy: {pieces: [bailiff]}}
    events:
      boarded:
        when: {met: board}
        do:
          - {speaker: Imre, say: "Our people are aboard, and her plotting room still works. Keep within six hexes of her."}
          - reinforce: {side: earth, pieces: {grandmother: {type: earth-command-ship, name: Grandmother, at: [-3, -6], damage: 0.25}}}

  ghost-light:
    extends: safe-conduct-mission
    name: Ghost light
    description: A cloaked ship needs a whole turn to come out and fight. Be ready for that turn.
    map: veil
    cloaked-ships: [krelath-heavy-cruiser, krelath-light-cruiser, krelath-destroyer]
    rules: {deployment: {start-distance: 20}}
    sides:
      krelath:
        name: Unmarked
        faction: krelath
        pieces:
          ghost: {type: krelath-heavy-cruiser, name: Ghost}
          shade: {type: krelath-light-cruiser, count: 3}
          shadow: {type: krelath-destroyer, count: 3}
          lure: {type: krelath-frigate, count: 2}
    objectives:
      main: {text: Destroy the Ghost., destroy: {pieces: [ghost]}}
    events:
      lure:
        when: {turn: 1}
        do:
          - {speaker: Imre, say: "Two frigates, in plain sight, inviting us into a cloud where shields do not work. I suggest that we decline."}
