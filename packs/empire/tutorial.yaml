# yaml-language-server: $schema=../../schemas/ground.json
scenarios:
  home-island:
    name: Home island
    description: Explore, take a city, and choose what it builds.
    rules: {battle: {max-turns: 60}}
    grid: square
    rows: |
      ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
      ~ . . . . ~ ~ . . . ~ ~
      ~ . C . . C . . . C . ~
      ~ . . . . . . . . . . ~
      ~ ~ . . . ~ ~ ~ . . ~ ~
      ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
    buildings:
      capital: {at: [2, 2], owner: west}
      outpost: {at: [9, 2], owner: east}
    sides:
      west:
        colour: blue
        pieces:
          vanguard: {type: army, at: [3, 2]}
          column: {type: army, count: 5, at: [3, 3]}
      east:
        colour: red
        specials: {advantage: {percent: 50}}
    objectives:
      outpost: {text: Take the East's outpost., hold: {at: [9, 2], turns: 0}}
    events:
      step:
        when: {turn: 1}
        do:
          - {speaker: Admiral, say: "We know our own fields, and nothing else. The East has a foothold somewhere on this island."}
          - {point: "Click this army, and then the square at the arrow. It sees the squares round it.", to: {pieces: [vanguard]}, at: [4, 2]}
      city:
        when: {enters: {side: west, at: [5, 2], within: 1}}
        do:
          - point: A free city! Bring your armies up, and end the turn. An army that attacks a city is used up, and takes it one time in two.
            at: [5, 2]
      build:
        when: {taken: {at: [5, 2], side: west}}
        do:
          - point: Choose what the city builds. Then give an army the order Explore, or Go to, and it marches by itself each turn.
            at: [5, 2]

  quick-start:
    name: Quick start
    description: Two powers share one island, each with three cities, scouts in the air and armies on the march.
    objective: Leave the enemy with no city and no army. After the last turn, the side with more cities wins.
    rules: {battle: {max-turns: 100}}
    grid: square
    rows: |
      ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
      ~ ~ . . . ~ ~ ~ ~ . . C . . ~ ~ ~ . . ~ ~ ~
      ~ . . C . . . ~ . . . . . . . . . . C . ~ ~
      ~ . . . . . . . . . ~ ~ . . . . . . . . . ~
      ~ ~ . . . . . . C . ~ ~ ~ . . . . . . . . ~
      ~ C . . . . . . . . . . . . . ~ . . . . ~ ~
      ~ ~ . . . . ~ . . . . . . . . . . . . . C ~
      ~ . . . . . . . . ~ ~ ~ . C . . . . . . ~ ~
      ~ . . . . . . . . . ~ ~ . . . . . . . . . ~
      ~ ~ . C . . . . . . . . . . ~ . . . C . . ~
      ~ ~ ~ . . ~ ~ ~ . . C . . ~ ~ ~ ~ . . . ~ ~
      ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
    buildings:
      west-north: {at: [3, 2], owner: west}
      west-port: {at: [1, 5], owner: west}
      west-south: {at: [3, 9], owner: west}
      east-south: {at: [18, 9], owner: east}
      east-port: {at: [20, 6], owner: east}
      east-north: {at: [18, 2], owner: east}
    sides:
      west:
        colour: blue
        specials: {advantage: {percent: 100}}
        pieces:
          north: {type: army, count: 2, at: [7, 5]}
          south: {type: army, count: 2, at: [6, 8]}
          scout: {type: fighter, at: [3, 2]}
      east:
        colour: red
        specials: {advantage: {percent: 100}}
        pieces:
          south: {type: army, count: 2, at: [14, 6]}
          north: {type: army, count: 2, at: [15, 3]}
          scout: {type: fighter, at: [18, 9]}
