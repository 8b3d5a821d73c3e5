# yaml-language-server: $schema=../../../schemas/ground.json
scenarios:
  the-engineer:
    name: The engineer
    description: A thin-skinned truck must pass under rocket launchers, so they must go first.
    rows: |
      M M h h M M M h h M M M M h h M M M
      M h . . h M h . . h M M h . . . h M
      h . . . . h . . . . h h . . . . B h
      . . . . . . . h . . . . . - - - - .
      . - - - - - . . . . . - - . . . . .
      . B . . . . - - . - - . . . h . . h
      . . . . . . . . - . . . . h h . . h
      h . . w . . . . . . h . . . . . h M
      M h w w w . h . . h M h . . w w M M
      M M M w M M M h h M M M h w w M M M
    rules: {battle: {max-turns: 16}}
    buildings:
      west-base: {at: [1, 5], owner: union, decisive: false}
    sides:
      union:
        faction: union
        pieces:
          dacosta: {type: mule, at: [1, 4], name: Dacosta's truck}
          veterans: {type: bison, count: 2, near: [3, 5]}
          lead-tank: {type: grizzly, at: [4, 4]}
          second-tank: {type: grizzly, at: [3, 3]}
          buggy: {type: rabbit, at: [2, 3]}
          launcher: {type: octopus, at: [2, 4]}
      xenon:
        faction: xenon
        player: classic
        pieces:
          north-launcher: {type: octopus, at: [11, 2], specials: {guard: {within: 3}}}
          south-launcher: {type: octopus, at: [14, 6], specials: {guard: {within: 3}}}
          roadblock: {type: grizzly, at: [11, 4], specials: {guard: {within: 3}}}
          screen: {type: lenet, at: [11, 3], specials: {guard: {within: 3}}}
          south-tank: {type: bison, at: [12, 6], specials: {guard: {within: 4}}}
          company: {type: kilroy, at: [15, 3], specials: {guard: {within: 2}}}
          station-tank: {type: bison, at: [14, 3], specials: {guard: {within: 3}}}
    objectives:
      main: {text: Bring Dacosta's truck to the relay station., escort: {pieces: [dacosta], at: [16, 2]}}
      launchers: {text: Destroy both launchers., optional: true, destroy: {pieces: [north-launcher, south-launcher]}}
    events:
      opening:
        when: {turn: 1}
        do:
          - {speaker: Dacosta, say: "I surveyed this road. Every bend of it can be seen from those hills. I would rather not go first."}
      pursuit:
        when: {turn: 3}
        do:
          - {speaker: Tarn, say: "You buried as many friends that winter as I did, Ines. Turn the truck round."}
          - {speaker: Quill, say: "A buggy on the road behind us. Do not leave her alone at the back."}
          - reinforce: {side: xenon, pieces: {pursuer: {type: rabbit, strength: 5, near: [0, 4]}}}
