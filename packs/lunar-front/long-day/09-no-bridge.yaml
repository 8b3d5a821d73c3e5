# yaml-language-server: $schema=../../../schemas/ground.json
scenarios:
  no-bridge:
    name: No bridge
    description: An army crosses a rift by air, three units at a time.
    rows: |
      M h . . . . v v v . . . h M M h .
      h . . . . v v v v v . . . h h . .
      . . F . . v v . . v v . . . . . .
      . . - . . v v . F v v . h . . B .
      . . - . . . v v . v v . . . . - .
      . B - - - - - v v v - - - - - - .
      . . . . . . . v v v . . . . . - .
      . . . h . . . v v v . h . . . F .
      h . h h . . . . v v v . . . w . h
      M h . . . . . . v v v v . w w h M
    rules: {battle: {max-turns: 20}}
    buildings:
      west-base: {at: [1, 5], owner: union}
      west-works: {at: [2, 2], owner: union}
      east-base: {at: [15, 3], owner: xenon}
      east-works: {at: [15, 7], owner: xenon}
      island:
        at: [8, 3]
        stored:
          island-gun: {type: hadrian}
          island-flight: {type: eagle}
    sides:
      union:
        faction: union
        pieces:
          veterans: {type: bison, count: 2, near: [4, 5]}
          ferreira: {type: eagle, at: [2, 6], name: Ferreira's Flight, experience: 1}
          north-lifter: {type: pelican, at: [3, 3]}
          middle-lifter: {type: pelican, at: [3, 5]}
          south-lifter: {type: pelican, at: [4, 7]}
          scouts: {type: charlie, aboard: north-lifter}
          heavy-tank: {type: grizzly, aboard: south-lifter}
          company: {type: kilroy, at: [2, 4]}
      xenon:
        faction: xenon
        player: classic
        pieces:
          road-flak: {type: seeker, at: [12, 5], experience: 1, specials: {guard: {within: 3}}}
          base-flak: {type: seeker, at: [14, 3], experience: 1, specials: {guard: {within: 4}}}
          road-tank: {type: polar, at: [11, 5], experience: 1, specials: {guard: {within: 3}}}
          hill-tank: {type: polar, at: [12, 3], experience: 1, specials: {guard: {within: 3}}}
          south-tank: {type: grizzly, at: [13, 7], experience: 1, specials: {guard: {within: 4}}}
          sentries: {type: kilroy, at: [15, 3], specials: {guard: {within: 0}}}
          gun: {type: octopus, at: [14, 5], experience: 1, specials: {guard: {within: 3}}}
          south-flak: {type: seeker, at: [12, 7], experience: 1, specials: {guard: {within: 3}}}
    objectives:
      main: {text: "Take the Xenon base, or destroy every Xenon unit."}
      island: {text: Take the factory on the island., optional: true, hold: {at: [8, 3], turns: 0}}
    events:
      opening:
        when: {turn: 1}
        do:
          - {speaker: Quill, say: "A Pelican that is shot down takes its passenger with it. Land out of the Seekers' reach, and land together."}
      island-taken:
        when: {met: island}
        do:
          - {speaker: Dacosta, say: "That was the bridge crew's yard. A gun set up here covers the far side, and no tank can get at it."}
