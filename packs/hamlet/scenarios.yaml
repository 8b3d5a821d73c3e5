# yaml-language-server: $schema=../../schemas/ground.json
scenarios:
  mill-ford:
    name: Mill Ford
    description: Two halls face one another across a river with three fords.
    objective: Take the enemy's hall. After 30 turns, the side with more villages wins.
    tutorial:
      title: How to win a valley
      steps:
        - Click your hall to recruit. Choose a band, and then a hex beside the hall.
        - End a move on a village to take it. Each pays 2 gold a turn, and heals the band that stands in it.
        - A band has several attacks. Click an enemy, and the forecast shows each one that reaches. The enemy answers if it has an attack that reaches back.
        - The Vale hits harder for three turns of day, and then the Fen for three of night. Attack in your hours, and keep to woods and villages in theirs.
        - With 8 experience a band can be promoted. A weakened band can take in another of its kind, which moves onto it.
    rows: |
      t t . . h . f f v . t . . h
      t v . . . v ~ ~ . . m . v h
      . . . t . . ~ ~ m . . . . h
      . . . . . . f f . . t . . .
      . H . . v . f f . v . . H .
      . . . t . . f f . . . . . .
      h . . . . m ~ ~ . . t . . .
      h v . m . . ~ ~ v . . . v t
      h . . t . v f f . h . . t t
    buildings:
      vale-hall: {at: [1, 4], owner: vale}
      fen-hall: {at: [12, 4], owner: fen}
    sides:
      vale:
        faction: vale
        pieces:
          guard: {type: spearmen, at: [2, 4]}
          scouts: {type: riders, at: [2, 3]}
      fen:
        faction: fen
        pieces:
          guard: {type: trolls, at: [11, 4]}
          scouts: {type: wolves, at: [11, 5]}

  harvest-night:
    name: Harvest night
    description: The Fen has risen while the knights are away. It has no hall to take, and more of it comes each night. The hamlet must last two nights.
    rules: {battle: {max-turns: 13}, victory: {elimination: false}}
    rows: |
      t t . . h . . t . m m ~ ~ m
      t . v . . . . . . . m m . m
      . . . . t . v . . t . . . .
      . . . . . . . . . . . . m m
      . . H . . v . h . . m . . .
      . . . . . . . . . . m m . m
      h . . v . t . . v . . m v m
      h h . . . . . . . . t m m ~
      h . . t . . ~ f ~ ~ m m ~ ~
    buildings:
      vale-hall: {at: [2, 4], owner: vale}
      north-farm: {at: [2, 1], owner: vale}
      south-farm: {at: [3, 6], owner: vale}
      green: {at: [5, 4], owner: vale}
      stilts: {at: [12, 6], owner: fen}
    sides:
      vale:
        faction: vale
        pieces:
          watch: {type: spearmen, at: [5, 4]}
          reeve: {type: spearmen, at: [2, 4], experience: 6}
          hunters: {type: archers, at: [4, 3]}
          midwife: {type: herbalists, at: [3, 4]}
      fen:
        faction: fen
        pieces:
          darts: {type: stingers, count: 2, near: [12, 5]}
    objectives:
      last: {text: Keep your hall until the end of turn 13., survive: {turns: 13}}
    events:
      warning:
        when: {turn: 1}
        do: [{say: "Lights on the marsh! Call in everyone who can hold a spear. We have three turns of daylight.", speaker: The reeve}]
      first-night:
        when: {turn: 4}
        do:
          - {say: "The sun is down, and the reeds are moving.", speaker: The reeve}
          - reinforce:
              side: fen
              pieces:
                chief: {type: ogres, near: [11, 4]}
                horde: {type: trolls, count: 4, near: [12, 4]}
                coven: {type: witches, count: 2, near: [12, 4]}
                pack: {type: wolves, count: 2, near: [11, 1]}
      second-night:
        when: {turn: 10}
        do:
          - {say: "Here they come again. Hold until morning!", speaker: The reeve}
          - reinforce:
              side: fen
              pieces:
                hunt: {type: stalkers, count: 3, near: [8, 7]}
                strays: {type: wolves, count: 4, near: [7, 1]}
      relief:
        when: {turn: 7}
        do:
          - {say: "We saw your beacon, and rode all night.", speaker: The knights}
          - reinforce: {side: vale, pieces: {knights: {type: knights, near: [0, 3]}}}

  four-halls:
    name: Four halls
    description: Two against two. Each league has one side from the Vale and one from the Fen, so one of the two is always at its best.
    objective: Take both enemy halls. After 30 turns, the league with more buildings wins.
    rows: |
      t . . . t v . h t . . t . . . h
      . H . . . . . . . . . . . . H .
      . . . v . . t . . v . . v . . .
      v . . t . . . v m . . . h . . v
      ~ ~ m . . h . . . . t . . m ~ ~
      ~ ~ ~ f v . . . . . . v f ~ ~ ~
      ~ ~ m . . t . . . . h . . m ~ ~
      v . . h . . . m v . . . t . . v
      . . . v . . v . . t . . v . . .
      . H . . . . . . . . . . . . H .
      h . . . t . . t h . v t . . . t
    buildings:
      north-west: {at: [1, 1], owner: ashby}
      south-east: {at: [14, 9], owner: elmstead}
      south-west: {at: [1, 9], owner: sedge}
      north-east: {at: [14, 1], owner: mire}
    sides:
      ashby: {team: west, faction: vale, pieces: {scouts: {type: riders, at: [2, 2]}}}
      elmstead: {team: east, faction: vale, colour: gold, pieces: {scouts: {type: riders, at: [13, 8]}}}
      sedge: {team: west, faction: fen, colour: cyan, pieces: {scouts: {type: wolves, at: [2, 9]}}}
      mire: {team: east, faction: fen, pieces: {scouts: {type: wolves, at: [13, 1]}}}
