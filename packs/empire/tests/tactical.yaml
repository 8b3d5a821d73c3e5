# yaml-language-server: $schema=../../../schemas/ground-tests.json
# The engine's own player has no script for this game, and finds its rules out by trying them.
tests:
  tactical-explores-builds-a-ship-and-conquers-overseas:
    grid: square
    rows: |
      C . . . ~ ~ ~ ~ ~ ~
      . . . C ~ ~ ~ . . .
      ~ ~ ~ ~ ~ ~ ~ . . C
    rules: {battle: {max-turns: 90}, specials: {assault: {needed: 1}}}
    buildings: {west: {at: [0, 0], owner: blue}, east: {at: [9, 2], owner: red}}
    sides:
      blue: {player: tactical}
      red: {specials: {idle: {}}}
    steps:
      - do: [end-turn, {command: orders-at, at: [9, 2], orders: {build: icbm}}, end-turn]
      - advance: battle
        expect: {winner: blue, sides: {red: {out: true}}}
        log: ["takes the city at [3, 1]", Transport 1 is built, boards, "takes the city at [9, 2]"]
        not-log: [runs out of fuel]

  tactical-brings-an-aircraft-home-on-the-fuel-that-it-has-left:
    extends: coast
    sides:
      blue: {player: tactical, pieces: {plane: {type: fighter, at: [3, 1]}}}
      red: {specials: {idle: {}}}
    steps:
      - set: {plane: {at: [6, 4], specials: {fuel: {burnt: 29}}}}
        advance: turn
        expect: {plane: {at: [3, 1], alive: true}}

  tactical-keeps-a-loaded-transport-out-of-a-port-that-would-unload-it:
    grid: square
    rows: |
      ~ C ~ ~ ~ ~ . C
      ~ ~ ~ ~ ~ ~ ~ C
    rules: {fog: {enabled: false}}
    buildings: {port: {at: [1, 0], owner: blue}, east: {at: [7, 1], owner: red}}
    sides:
      blue: {player: tactical, pieces: {ship: {type: transport, at: [0, 0]}, passenger: {type: army, aboard: ship}}}
      red: {specials: {idle: {}}}
    steps:
      - advance: turn
        expect: {passenger: {fielded: false}}
