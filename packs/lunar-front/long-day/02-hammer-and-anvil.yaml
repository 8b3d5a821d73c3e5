# yaml-language-server: $schema=../../../schemas/ground.json
scenarios:
  hammer-and-anvil:
    name: Hammer and anvil
    description: A unit with enemies on opposite sides fights at half strength.
    rows: |
      . . . . . h h M h h . . . . .
      . . . h h M M . M M h h . . .
      . . h M M . . . . . M M h . .
      . h M . . . . . . . . . M h .
      . h M . . . . h . . . . M h .
      - - - - . . h w h . . - - - -
      . . . . . . h h h . . . . . .
      . h M . . . . . . . . . M h .
      . h M M . . . . . . . M M h .
      . . h h M M . . . M M h h . .
      . . . . h h M M M h h . . . .
    rules: {battle: {max-turns: 12}}
    variables: {spared: false, points: 0}
    sides:
      union:
        faction: union
        pieces:
          veterans: {type: bison, near: [1, 5]}
          west-tank: {type: bison, at: [2, 6]}
          abara: {type: kilroy, at: [3, 5], name: Abara's Company, experience: 1}
          east-tank: {type: lenet, at: [12, 5]}
          second-east-tank: {type: lenet, at: [12, 6]}
          east-company: {type: kilroy, at: [11, 5]}
      xenon:
        faction: xenon
        player: classic
        pieces:
          peak: {type: kilroy, at: [7, 5], specials: {guard: {within: 1}}}
          west-slope: {type: lenet, at: [6, 6], specials: {guard: {within: 2}}}
          north-slope: {type: lenet, at: [7, 4], specials: {guard: {within: 2}}}
          east-slope: {type: lenet, at: [8, 6], specials: {guard: {within: 2}}}
          south-slope: {type: lenet, at: [7, 6], strength: 5, specials: {guard: {within: 1}}}
    objectives:
      main: {text: Clear the crater., destroy: {side: xenon}}
    events:
      opening:
        when: {turn: 1}
        do:
          - {speaker: Quill, say: "Place one unit behind the target first. Then strike from the front with the other."}
      prisoners:
        when: {lost: {side: xenon, count: 2}}
        do:
          - speaker: Quill
            ask: We have picked up their crews. They are foundry hands, called up last month. What shall I do with them?
            answers:
              spare: {text: Give them air and send them home., set: {spared: true}}
              keep: {text: Set them to salvage work (3 points).}
      salvage:
        when: {answer: keep}
        do:
          - add: {points: 3}
