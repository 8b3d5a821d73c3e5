# yaml-language-server: $schema=../../../schemas/ground-tests.json
tests:
  # Blue knows nothing of the free city on its island, nor of red's island. Red never moves.
  the-computer-explores-builds-a-ship-and-conquers-overseas:
    grid: square
    rows: |
      C . . . ~ ~ ~ ~ ~ ~
      . . . C ~ ~ ~ . . .
      ~ ~ ~ ~ ~ ~ ~ . . C
    rules: {battle: {max-turns: 90}, specials: {assault: {needed: 1}}}
    buildings: {west: {at: [0, 0], owner: blue}, east: {at: [9, 2], owner: red}}
    sides:
      blue: {specials: {advantage: {percent: 700}}}
      red: {specials: {idle: {}}}
    steps:
      - do: [end-turn, {command: orders-at, at: [9, 2], orders: {build: icbm}}, end-turn]
      - advance: battle
        expect: {winner: blue, sides: {red: {out: true}}}
        log: ["takes the city at [3, 1]", Transport 1 is built, boards, "takes the city at [9, 2]"]

  its-aircraft-scout-and-come-home:
    extends: coast
    sides:
      blue: {pieces: {plane: {type: fighter, at: [3, 1]}}}
      red: {specials: {idle: {}}}
    steps:
      - set: {plane: {at: [5, 1], specials: {fuel: {burnt: 26}}}}
        advance: 10
        expect: {plane: {alive: true}}
        not-log: [runs out of fuel]

  it-does-not-go-after-what-it-has-not-seen:
    grid: square
    rows: "C ~ ~ ~ ~ ~ ~ ~ ~ C"
    buildings: {west: {at: [0, 0], owner: blue}, east: {at: [9, 0], owner: red}}
    sides:
      blue: {pieces: {missile: {type: icbm, at: [0, 0]}, scout: {type: patrol-boat, at: [1, 0]}}}
      red: {specials: {idle: {}}}
    steps:
      # The boat finds the city in its second turn, after the missile has had its own.
      - advance: 4
        expect: {missile: {at: [0, 0]}, scout: {at: [8, 0]}}
      - advance: 1
        expect: {winner: blue}

  the-engines-own-player-assaults-cities-too:
    extends: coast
    sides: {blue: {player: classic, pieces: {army: {type: army, at: [1, 2]}}}}
    steps:
      - dice: {special: 12}
        advance: turn
        expect: {sides: {blue: {buildings: [[0, 0], [3, 1], [1, 3]]}}}

  a-loaded-transport-keeps-out-of-a-port-that-was-taken-this-turn:
    grid: square
    rows: |
      C ~ ~ C ~ ~ ~ C
      ~ ~ ~ . ~ ~ ~ ~
    rules: {fog: {enabled: false}, specials: {assault: {needed: 1}}}
    buildings: {west: {at: [0, 0], owner: blue}, east: {at: [7, 0], owner: red}}
    sides:
      blue:
        specials: {commander: {patience: 1}}
        pieces:
          vanguard: {type: army, at: [3, 1]}
          ship: {type: transport, at: [2, 0]}
          passenger: {type: army, aboard: ship}
      red: {specials: {idle: {}}}
    steps:
      - advance: 1
        log: ["takes the city at [3, 0]"]
        expect: {ship: {at: [2, 0]}}
