# yaml-language-server: $schema=../../../schemas/fleet.json
scenarios:
  the-toll:
    extends: safe-conduct-abroad
    name: The toll
    description: Run past a monitor behind a row of planets, and save power for where the row ends.
    rules: {battle: {max-turns: 6}, deployment: {start-distance: 40}}
    terrain:
      first-pillar: {type: planet, at: [-4, -3]}
      second-pillar: {type: planet, at: [4, -3]}
      third-pillar: {type: planet, at: [12, -3]}
    sides:
      vraygon:
        faction: vraygon
        pieces:
          keeper: {type: vraygon-monitor, name: Tollkeeper, at: [20, -7], specials: {guard: {within: 0}}}
          south-watch: {type: vraygon-light-cruiser, at: [2, 12], specials: {guard: {within: 14}}}
          north-watch: {type: vraygon-light-cruiser, at: [22, -10], specials: {guard: {within: 14}}}
          cutter: {type: vraygon-destroyer, count: 3}
    objectives:
      main: {text: Bring the Patience to the court's beacon., escort: {pieces: [patience], at: [22, 0], within: 3}}
      flag: {$delete: true}
      manners: {text: Do not destroy the Tollkeeper.}
    events:
      challenge:
        when: {turn: 1}
        do:
          - {speaker: Tollkeeper, say: "The court hears whoever reaches it. It has had a quiet century."}
      heard:
        when: {met: main}
        do: [{objective: {manners: met}}]
      contempt:
        when: {lost: {pieces: [keeper]}}
        do:
          - {speaker: Leclair, say: "That was an officer of the court, Captain. We may as well go home."}
          - objective: {manners: failed}

  cinder:
    extends: safe-conduct-abroad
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
          cruiser: {type: krelath-light-cruiser, count: 2}
          picket: {type: krelath-destroyer, count: 3}
    objectives:
      main: {text: Land 20 companies from within 4 hexes of Cinder., assault: {at: [4, 0], within: 4, strength: 20}}
    events:
      ally:
        when: {turn: 1}
        do:
          - {speaker: Tollkeeper, say: "I am ordered to follow you. Do not expect me to hurry."}
          - reinforce: {side: earth, pieces: {tollkeeper: {type: vraygon-monitor, name: Tollkeeper, at: [-17, 0]}}}
      warning:
        when: {turn: 3}
        do:
          - {speaker: Imre, say: "More of them from the east, two at a time. One in orbit is enough to stop the boats."}
      relief:
        when: {turn: 3, every: 3}
        do:
          - reinforce: {side: krelath, pieces: {relief: {type: krelath-strike-cruiser, count: 2, at: [30, 0]}}}
