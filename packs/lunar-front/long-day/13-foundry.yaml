# yaml-language-server: $schema=../../../schemas/ground.json
scenarios:
  foundry:
    name: The foundry
    description: Between equal armies, the one that mends its worn units wins.
    rows: |
      M M h . . . . h M h . . . . h M M
      M h . . . . . . h . . . . . . h M
      h . . . . . F - - - F . . . . . h
      . . . . h . - . w . - . h . . . .
      . . . . . . - . w . - . . . . . .
      . . . . . . - h . h - . . . . . .
      . B - - - - - - - - - - - - - B .
      . . . . . . - h . h - . . . . . .
      . . . . . . - . w . - . . . . . .
      . . . . h . - . w . - . h . . . .
      h . . . . . F - - - F . . . . . h
      M h . . . . . . h . . . . . . h M
      M M h . . . . h M h . . . . h M M
    rules: {battle: {max-turns: 22}}
    variables: {spared: false}
    buildings:
      west-base: {at: [1, 6], owner: union}
      east-base: {at: [15, 6], owner: xenon}
      pattern-shop:
        at: [6, 2]
        stored:
          north-stock: {type: titan}
      rolling-mill:
        at: [6, 10]
        stored:
          south-stock: {type: octopus}
      furnace: {at: [10, 2], owner: xenon}
      casting-hall: {at: [10, 10], owner: xenon}
    sides:
      union:
        faction: union
        pieces:
          veterans: {type: bison, count: 2, near: [3, 6]}
          north-tank: {type: titan, at: [4, 5]}
          south-tank: {type: titan, at: [4, 7]}
          gun: {type: hadrian, at: [2, 6]}
          north-party: {type: charlie, at: [3, 3]}
          south-party: {type: charlie, at: [3, 9]}
          company: {type: kilroy, at: [3, 4]}
      xenon:
        faction: xenon
        player: tactical
        pieces:
          north-tank: {type: titan, at: [12, 3], experience: 2}
          south-tank: {type: titan, at: [12, 9], experience: 2}
          road-tanks: {type: titan, count: 3, near: [13, 6], experience: 2}
          gun: {type: hadrian, at: [14, 6], experience: 1}
          north-party: {type: kilroy, at: [13, 3]}
          south-party: {type: kilroy, at: [13, 9]}
          launcher: {type: octopus, at: [14, 7], experience: 1}
    objectives:
      furnace: {text: Take the furnace., hold: {at: [10, 2], turns: 0}}
      casting-hall: {text: Take the casting hall., hold: {at: [10, 10], turns: 0}}
    events:
      opening:
        when: {turn: 1}
        do:
          - {speaker: Dacosta, say: "Any of these halls can rebuild a squad overnight, so long as one machine of it gets through the door."}
      debt-paid:
        when: {turn: 4}
        if: {spared: true}
        do:
          - {speaker: Foundry hand, say: "You gave us air at the crater, Colonel. We have brought you something off the line."}
          - reinforce: {side: union, pieces: {gift: {type: titan, near: [5, 11]}}}
