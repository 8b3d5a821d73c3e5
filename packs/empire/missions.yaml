# yaml-language-server: $schema=../../schemas/ground.json
scenarios:
  beachhead:
    name: Beachhead
    description: A fleet of the West comes to an island that the East has begun to settle.
    rules: {battle: {max-turns: 60}}
    grid: square
    rows: |
      ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
      ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . ~ ~ ~ ~
      ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . ~ ~ ~
      ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ C . . . . . C . . ~ ~
      ~ ~ . . ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . ~ ~
      ~ . . . ~ ~ ~ ~ ~ ~ ~ ~ . . . . ~ ~ . . . ~
      ~ . . C ~ ~ ~ ~ ~ ~ ~ ~ ~ . . ~ ~ ~ . . . ~
      ~ . . . ~ ~ ~ ~ ~ ~ ~ ~ . . . ~ ~ ~ . . C ~
      ~ ~ . ~ ~ ~ ~ ~ ~ ~ ~ . . . . . ~ . . . . ~
      ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . C . . . . . . . . ~ ~
      ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . C . . ~ ~ ~
      ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . ~ ~ ~ ~
      ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
    buildings:
      home: {at: [3, 6], owner: west}
      seat: {at: [20, 7], owner: east}
      town: {at: [17, 3], owner: east}
    sides:
      west:
        colour: blue
        pieces:
          flagship: {type: destroyer, name: Vigilant, at: [6, 6]}
          scout: {type: fighter, at: [3, 6]}
          north-ship: {type: transport, at: [5, 5]}
          south-ship: {type: transport, at: [5, 7]}
          north-force: {type: army, count: 6, aboard: north-ship}
          south-force: {type: army, count: 6, aboard: south-ship}
      east:
        colour: red
        pieces:
          guards: {type: army, count: 2, at: [20, 7]}
    variables: {has-agent: false}
    objectives:
      seat: {text: "Take the governor's seat, the port on the east coast at [20, 7].", by-turn: 60}
      town: {text: "Take the inland town at [17, 3], where an agent of ours is held.", optional: true}
    events:
      orders:
        when: {turn: 1}
        do:
          - say: Sail east. An army leaves its ship by stepping ashore, and can attack a port straight from the deck.
            speaker: Admiral
      town-taken:
        when: {taken: {at: [17, 3], side: west}}
        do:
          - say: I know the way to their missile range. Get me to the mainland.
            speaker: Agent
          - set: {has-agent: true}
          - objective: {town: met}
      seat-taken:
        when: {taken: {at: [20, 7], side: west}}
        do: [{objective: {seat: met}}]

  countdown:
    name: Countdown
    description: The West must cross the sea and take the East's missile range, before it has no cities left to do it with.
    rules: {battle: {max-turns: 120}}
    grid: square
    rows: |
      ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
      ~ ~ . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . ~ ~ ~
      ~ . . C . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . C . . . ~ ~
      ~ . . . . . . . ~ ~ ~ ~ ~ . . ~ ~ ~ ~ C . . . . . . . ~
      ~ ~ . . . . . C ~ ~ ~ ~ . C . ~ ~ ~ ~ ~ . . . . . . . ~
      ~ ~ . . . . . . ~ ~ ~ ~ ~ . . ~ ~ ~ ~ ~ ~ . . . C . . ~
      ~ . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . ~
      ~ . C . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . ~ ~
      ~ . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . ~ ~ ~
      ~ ~ . . . . . C ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ C . . . ~ ~ ~ ~
      ~ ~ ~ . . . . ~ ~ ~ ~ ~ ~ . . ~ ~ ~ ~ ~ ~ . . . . . ~ ~
      ~ ~ ~ ~ . . ~ ~ ~ ~ ~ ~ . C . ~ ~ ~ ~ ~ ~ ~ . . . C ~ ~
      ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ~ ~ ~ ~ ~ ~ ~ ~ ~ . . ~ ~ ~
      ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
    buildings:
      capital: {at: [3, 2], owner: west}
      north-yard: {at: [7, 4], owner: west}
      south-yard: {at: [7, 9], owner: west}
      farms: {at: [2, 7], owner: west}
      range: {at: [24, 5], owner: east}
      north-port: {at: [19, 3], owner: east}
      south-port: {at: [20, 9], owner: east}
    sides:
      west:
        colour: blue
        pieces:
          flagship: {type: destroyer, name: Vigilant, at: [9, 6]}
          heavy: {type: battleship, at: [9, 7]}
          deck: {type: carrier, at: [8, 6]}
          wing: {type: fighter, count: 3, aboard: deck}
          north-ship: {type: transport, at: [8, 4]}
          south-ship: {type: transport, at: [8, 9]}
          north-force: {type: army, count: 6, aboard: north-ship}
          south-force: {type: army, count: 6, aboard: south-ship}
      east:
        colour: red
        pieces:
          guards: {type: army, count: 3, at: [24, 5]}
          picket: {type: submarine, at: [18, 7]}
          cover: {type: fighter, at: [24, 5]}
    variables: {has-agent: false}
    objectives:
      range: {text: "Take the missile range, the inland city at [24, 5].", by-turn: 120}
    events:
      agent:
        when: {turn: 1}
        if: {has-agent: true}
        do:
          - reinforce: {side: west, pieces: {agent: {type: spy, at: [23, 7]}}}
          - say: I am ashore, and I can see the range.
            speaker: Agent
      missile:
        when: {turn: 25, every: 20}
        do:
          - reinforce: {side: east, pieces: {missile: {type: icbm, at: [24, 5]}}}
          - say: They have a missile on the pad.
            speaker: Admiral
      range-taken:
        when: {taken: {at: [24, 5], side: west}}
        do: [{objective: {range: met}}]
