# yaml-language-server: $schema=../../../schemas/fleet.json
scenarios:
  long-gun:
    extends: safe-conduct-abroad
    name: The long gun
    description: The cannon takes four turns to charge, and the battleship comes on turn 4.
    variables: {friend: vraygon, flagship-due: false}
    rules: {deployment: {start-distance: 30}}
    terrain:
      north-marker: {type: moon, at: [4, -8]}
      south-marker: {type: moon, at: [-4, 8]}
    sides:
      earth:
        pieces:
          cruiser: {count: 4}
      krelath:
        name: Orrec
        faction: krelath
        pieces:
          vanguard: {type: krelath-light-cruiser, count: 4}
          cruiser: {type: krelath-strike-cruiser, count: 2}
          escort: {type: krelath-destroyer}
    objectives:
      main: {text: Destroy the Birthright., destroy: {pieces: [birthright]}}
      gun: {text: Keep the Last Word., optional: true, survive: {pieces: [last-word]}}
    events:
      gunstar:
        when: {turn: 1}
        do:
          - reinforce: {side: earth, pieces: {last-word: {type: earth-gunstar-battlecruiser, name: Last Word, at: [-11, 0]}}}
      zandrax-slighted:
        when: {turn: 1}
        if: {friend: vraygon}
        do:
          - {speaker: Imre, say: "A Zandrax wall ship is with him. They did not care for our going to the Vraygon."}
          - reinforce: {side: krelath, pieces: {hired-wall: {type: zandrax-wall-ship, at: [9, 0]}}}
      vraygon-slighted:
        when: {turn: 1}
        if: {friend: zandrax}
        do:
          - {speaker: Imre, say: "A Vraygon monitor is with him. They did not care for our going to the Zandrax."}
          - reinforce: {side: krelath, pieces: {hired-monitor: {type: vraygon-monitor, at: [9, 0], damage: 0.5}}}
      on-time:
        when: {turn: 4}
        do: [{set: {flagship-due: true}}]
      # So that the battle does not end for want of enemies before she comes.
      called-early:
        when: {lost: {side: krelath, count: 7}}
        do: [{set: {flagship-due: true}}]
      flagship:
        if: {flagship-due: true}
        do:
          - {speaker: Imre, say: "There she is, dead ahead. Now, if the Last Word is ready."}
          - reinforce:
              side: krelath
              pieces:
                birthright: {type: krelath-battleship, name: Birthright, at: [13, 0]}
                consort: {type: krelath-destroyer, count: 2, at: [15, 0]}

  the-pretender:
    extends: safe-conduct-abroad
    name: The pretender
    description: A carrier keeps its distance. Run it down through its own raids, or take the world that it has left open.
    terrain:
      throne: {type: planet, at: [-4, 14]}
      first-crown: {type: moon, at: [2, 11]}
      second-crown: {type: moon, at: [6, -6]}
    sides:
      earth:
        pieces:
          gunstar: {type: earth-gunstar-battlecruiser}
          cruiser: {count: 5}
          destroyer: {count: 1}
      krelath:
        name: Orrec
        faction: krelath
        pieces:
          orrec: {type: krelath-carrier, name: Rightful Heir, at: [19, 0]}
          guard: {type: krelath-heavy-cruiser, count: 2}
          cruiser: {type: krelath-light-cruiser, count: 2}
          escort: {type: krelath-destroyer, count: 3}
          frigate: {type: krelath-frigate, count: 4}
    objectives:
      main: {text: Destroy the Rightful Heir., destroy: {pieces: [orrec]}}
      palace:
        text: Or land 16 companies from within 3 hexes of the throne world.
        optional: true
        decisive: true
        assault: {at: [-4, 14], within: 3, strength: 16}
    events:
      hail:
        when: {turn: 1}
        do:
          - {speaker: Orrec, say: "One good war, and the Empire would have begged me to lead it. What has your peace ever done for anyone?"}
          - {speaker: Leclair, say: "I have a list, Duke, but it is long, and the captain is busy."}
      burning:
        when: {damaged: {pieces: [orrec], below: 50}}
        do:
          - {speaker: Imre, say: "His flight deck is burning. Stay on him."}
