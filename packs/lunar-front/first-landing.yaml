# yaml-language-server: $schema=../../schemas/ground.json
maps:
  landing-field:
    rows: |
      . . h M M h . v . . h h . .
      . F . h h . . v . w . . B .
      . - . . . . . v . w . - . .
      . - - - - - - = - - - - . h
      . - . h . . . v . . h . . M
      . B . h w . . v v . . . h M
      . . . . w . F . . . . F . .
      h . . . . . . . h . . . . .
      M h . . M M h . . . w w . h

scenarios:
  first-landing:
    name: First landing
    description: The Union has set down west of a rift. One bridge crosses it, and the ground is open to the south.
    objective: Take the enemy's base with infantry, or destroy every enemy unit. Xenon wins if it lasts 30 turns.
    map: landing-field
    rules: {battle: {max-turns: 30}}
    tutorial:
      title: How to fight on the Moon
      steps:
        - Each unit moves and then attacks, once a turn. A move ends when it comes beside an enemy.
        - Friends beside your target add to your attack. Put units on opposite sides of it, and it fights at half strength.
        - Hills and wasteland shelter a unit; roads do not. The Hadrian fires from 2 to 5 hexes away and takes no reply, but cannot move and fire.
        - Only infantry takes buildings. The factory south of the bridge holds two units for whoever gets there first, so send the Charlie by Mule.
        - A unit that goes into your own factory is repaired, and can be deployed again next turn.
    buildings:
      union-base: {at: [1, 5], owner: union}
      union-works:
        at: [1, 1]
        owner: union
        stored:
          reserve: {type: bison}
      depot:
        at: [6, 6]
        stored:
          prize-tank: {type: grizzly}
          prize-buggy: {type: rabbit}
      xenon-base: {at: [12, 1], owner: xenon}
      xenon-works:
        at: [11, 6]
        owner: xenon
        stored:
          reserve: {type: lenet}
    sides:
      union:
        faction: union
        pieces:
          lead-tank: {type: bison, at: [3, 3]}
          flank-tank: {type: bison, at: [3, 6]}
          gun: {type: hadrian, at: [2, 3]}
          truck: {type: mule, at: [2, 6]}
          scouts: {type: charlie, at: [1, 6]}
          guards: {type: kilroy, at: [2, 4]}
      xenon:
        faction: xenon
        pieces:
          bridge-tank: {type: polar, at: [9, 3]}
          second-tank: {type: bison, at: [10, 3]}
          flank-tank: {type: bison, at: [10, 5]}
          patrol: {type: lenet, at: [10, 7]}
          launcher: {type: octopus, at: [11, 3]}
          scouts: {type: charlie, at: [9, 6]}
          guards: {type: kilroy, at: [12, 2]}
