# yaml-language-server: $schema=../../schemas/ground.json
scenarios:
  two-against-two:
    name: Two against two
    description: Four sides fight over two bridges. In each team one side has the tanks, and the other has the guns.
    objective: Take both enemy bases, or destroy every enemy unit. After 30 turns, the team with more buildings wins.
    rules: {battle: {max-turns: 30, on-time: most-buildings}}
    tutorial:
      title: How to fight beside an ally
      steps:
        - The Miners are your allies. You can move through their units, but you cannot command them.
        - An ally's unit beside your target adds to your attack, and helps to surround it.
        - A side that loses its base is out. Its ally fights on, and can still win for them both.
        - Each factory in the middle holds a tank for whoever takes it first.
    rows: |
      h . . h M M . . v . . w . . . h
      . B . . h . . . v . h . . . B .
      . - - - - - - - = - - - - - - .
      . - . F . w . . v v . . F . - .
      . - . . h . . F . . . h . . - .
      . - . . h . . . F . . h . . - .
      . - . F . . v v . . w . F . - .
      . - - - - - - = - - - - - - - .
      . B . . . h . v . . . h . . B .
      h . . . w . . v . . M M h . . h
    buildings:
      union-base: {at: [1, 1], owner: union}
      union-works: {at: [3, 3], owner: union}
      xenon-base: {at: [14, 8], owner: xenon}
      xenon-works: {at: [12, 6], owner: xenon}
      miners-base: {at: [1, 8], owner: miners}
      miners-works: {at: [3, 6], owner: miners}
      garrison-base: {at: [14, 1], owner: garrison}
      garrison-works: {at: [12, 3], owner: garrison}
      west-depot: {at: [7, 4], stored: {west-prize: {type: grizzly}}}
      east-depot: {at: [8, 5], stored: {east-prize: {type: grizzly}}}
    sides:
      union:
        team: west
        faction: union
        pieces:
          lead-tank: {type: polar, at: [4, 2]}
          flank-tank: {type: bison, at: [3, 1]}
          rear-tank: {type: bison, at: [2, 2]}
          scouts: {type: charlie, at: [3, 4]}
          guards: {type: kilroy, at: [2, 1]}
      xenon:
        team: east
        faction: xenon
        pieces:
          lead-tank: {type: polar, at: [11, 7]}
          flank-tank: {type: bison, at: [12, 8]}
          rear-tank: {type: bison, at: [13, 7]}
          scouts: {type: charlie, at: [12, 5]}
          guards: {type: kilroy, at: [13, 8]}
      miners:
        team: west
        colour: green
        pieces:
          tank: {type: lenet, at: [4, 7]}
          gun: {type: hadrian, at: [2, 7]}
          launcher: {type: octopus, at: [3, 7]}
          scouts: {type: charlie, at: [3, 5]}
          guards: {type: kilroy, at: [2, 8]}
      garrison:
        team: east
        colour: gold
        pieces:
          tank: {type: lenet, at: [11, 2]}
          gun: {type: hadrian, at: [13, 2]}
          launcher: {type: octopus, at: [12, 2]}
          scouts: {type: charlie, at: [12, 4]}
          guards: {type: kilroy, at: [13, 1]}
