# yaml-language-server: $schema=../../../schemas/fleet.json
scenarios:
  the-toll:
    extends: safe-conduct-mission
    name: The toll
    description: You need not beat a monitor. You need only get past it.
    rules: {battle: {max-turns: 10}, deployment: {start-distance: 36}}
    terrain:
      north-pillar: {type: planet, at: [5, -6]}
      south-pillar: {type: planet, at: [-1, 6]}
      north-moon: {type: moon, at: [10, -9]}
      south-moon: {type: moon, at: [1, 9]}
    sides:
      vraygon:
        faction: vraygon
        pieces:
          keeper: {type: vraygon-monitor, name: Tollkeeper, at: [6, 0], specials: {guard: {within: 0}}}
          north-watch: {type: vraygon-light-cruiser, at: [16, -4], specials: {guard: {within: 14}}}
          south-watch: {type: vraygon-light-cruiser, at: [12, 4], specials: {guard: {within: 14}}}
          cutters: {type: vraygon-destroyer, count: 2}
    objectives:
      main: {text: Bring the Patience to the court's beacon., escort: {pieces: [patience], at: [22, 0], within: 3}}
      flag: {$delete: true}
    events:
      challenge:
        when: {turn: 1}
        do:
          - {speaker: Tollkeeper, say: "The court hears whoever reaches it. It has had a quiet century."}

  cinder:
    extends: safe-conduct-mission
    name: Cinder
    description: Troops land only from a clear orbit, and the ship with the most of them is the slowest.
    rules: {battle: {max-turns: 12}}
    terrain:
      cinder: {type: planet, at: [4, 0]}
      clinker: {type: moon, at: [10, -7]}
    sides:
      krelath:
        name: Orrec
        faction: krelath
        pieces:
          garrison: {type: krelath-heavy-cruiser}
          cruisers: {type: krelath-light-cruiser, count: 2}
          pickets: {type: krelath-destroyer, count: 3}
    objectives:
      main: {text: Land 20 companies from within 4 hexes of Cinder., assault: {at: [4, 0], within: 4, strength: 20}}
    events:
      ally:
        when: {turn: 1}
        do:
          - {speaker: Tollkeeper, say: "I am ordered to follow you. Do not expect me to hurry."}
          - reinforce: {side: earth, pieces: {tollkeeper: {type: vraygon-monitor, name: Tollkeeper, at: [-17, 0]}}}
      relief:
        when: {turn: 3}
        do:
          - {speaker: Imre, say: "A relief force, from the east. One of them in orbit is enough to stop the boats."}
          - reinforce: {side: krelath, pieces: {relief: {type: krelath-strike-cruiser, count: 2}}}
