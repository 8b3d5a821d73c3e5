# yaml-language-server: $schema=../../../schemas/ground.json
scenarios:
  giants:
    name: Giants
    description: Nothing can trade blows with a Giant, but it is slow and cannot leave firm ground.
    rows: |
      M M h . . . w w w M M w w . . h M M
      M h . . . . . w w w w w . . . . h M
      h . F . . . . . w w . . . . . . . h
      . . - . . w . . . . . . w . . . . .
      . . - . w w . . w w . w w . . . . .
      . B - - - - - - - - - - - - - - B .
      . . - . . w . w w . . w . . . . . .
      . . - . . w . . w . . w w . . . . .
      h . F . . . . . . . . . . . . . . h
      M h . . . . w w . . w w . . . . h M
      M M h . . w w w w M M w w w . h M M
    rules: {battle: {max-turns: 20}}
    buildings:
      west-base: {at: [1, 5], owner: union}
      north-works: {at: [2, 2], owner: union}
      south-works: {at: [2, 8], owner: union}
      east-base: {at: [16, 5], owner: xenon}
    sides:
      union:
        faction: union
        pieces:
          veterans: {type: bison, count: 2, near: [5, 5]}
          north-tank: {type: titan, at: [6, 3]}
          south-tank: {type: grizzly, at: [6, 7]}
          buggy: {type: rabbit, at: [4, 6]}
          launchers: {type: octopus, count: 2, near: [3, 4]}
          siege-gun: {type: atlas, at: [3, 5]}
      xenon:
        faction: xenon
        player: classic
        pieces:
          giants: {type: giant, count: 3, near: [14, 5], experience: 1}
          north-escort: {type: slagger, at: [15, 3]}
          company: {type: charlie, at: [16, 6]}
    objectives:
      main: {text: Destroy the three Giants., destroy: {pieces: [giants]}}
      town: {side: xenon, text: Bring a Giant to the dome., reach: {pieces: [giants], at: [1, 5], within: 1}}
    events:
      opening:
        when: {turn: 1}
        do:
          - {speaker: Dacosta, say: "There are three thousand people under that dome. They are his own people. I did not think that he would."}
      first-giant:
        when: {lost: {pieces: [giants]}}
        do:
          - {speaker: Quill, say: "So they do stop. The same again: one unit behind it, and then everything else."}
