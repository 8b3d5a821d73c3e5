# yaml-language-server: $schema=../../../../schemas/fleet.json
tests:
  hulks-adrift:
    # 16 points against 4.
    sides:
      west: {pieces: {big: {type: heavy-hulk, at: [-9, 0]}}}
      east: {pieces: {small: {type: light-hulk, count: 2}}}

  after-turn-twenty-the-side-with-more-points-afloat-wins-however-damaged:
    extends: hulks-adrift
    steps:
      - {hit: {big: {damage: 99}}, advance: 19, expect: {over: false}}
      - {advance: turn, expect: {over: true, turn: 20, winner: west}}

  equal-points-draw:
    extends: hulks-adrift
    rules: {battle: {max-turns: 2}}
    sides: {east: {pieces: {small: {count: 8}}}}
    steps:
      - {advance: battle, expect: {turn: 2, winner: null}, log: [drawn]}

  no-round-starts-once-a-side-has-no-ships:
    extends: hulks-adrift
    steps:
      - advance: upkeep
      - advance: step
      - {hit: {big: {damage: 100}}, advance: battle, expect: {turn: 1, round: 1, winner: east}}

  missiles-still-flying-at-the-end-are-dropped:
    extends: hulks-adrift
    rules: {battle: {max-turns: 1}}
    sides: {east: {pieces: {destroyer: {type: earth-destroyer, at: [7, 0], facing: 3}}}}
    steps:
      - set: {big: {structure: 1}}
        orders: {destroyer: {}}
        advance: battle
        expect: {winner: west, missiles: 0}
        log: [launches]

  flagships-adrift:
    extends: hulks-adrift
    sides:
      west: {flagship: frigate, pieces: {admiral: {type: light-hulk, at: [-9, 5]}}}
      east: {flagship: heavy-cruiser, pieces: {commodore: {type: heavy-hulk, at: [9, 5]}}}

  a-side-loses-after-the-round-in-which-its-flagship-is-dead:
    extends: flagships-adrift
    sides: {west: {pieces: {big: {count: 3}}}}
    steps:
      - {hit: {admiral: {damage: 100}}, advance: upkeep, expect: {over: false}}
      - {advance: round, expect: {over: true, round: 1, winner: east}}

  losing-both-flagships-is-a-draw:
    extends: flagships-adrift
    steps:
      - {hit: {admiral: {damage: 100}, commodore: {damage: 100}}, advance: round, expect: {over: true, winner: null}}

  three-adrift:
    # 16 points, 10 and 10.
    rules: {battle: {max-turns: 2}}
    sides:
      west: {pieces: {big: {type: heavy-hulk}}}
      south: {pieces: {small: {type: light-hulk, count: 5}}}
      north: {pieces: {little: {type: light-hulk, count: 5}}}

  of-three-sides-the-one-with-the-most-points-wins-on-time:
    extends: three-adrift
    steps:
      - {advance: battle, expect: {winners: [west]}, log: [with 16 points afloat against 10]}

  allies-add-their-points-together:
    extends: three-adrift
    sides: {south: {team: league}, north: {team: league}}
    steps:
      - {advance: battle, expect: {winner: south, winners: [south, north]}, log: [with 20 points afloat against 16]}

  a-tie-for-the-most-points-is-a-draw:
    extends: three-adrift
    sides: {north: {pieces: {little: {count: 8}}}}
    steps:
      - {advance: battle, expect: {over: true, winner: null}, log: [with 16 points afloat against 16]}

  a-side-that-loses-its-flagship-leaves-and-the-others-fight-on:
    extends: three-adrift
    sides:
      west: {flagship: frigate, pieces: {admiral: {type: light-hulk}}}
      north: {pieces: {little: {count: 6}}}
    steps:
      - {hit: {admiral: {damage: 100}}, advance: round, expect: {over: false, big: {alive: false}}, log: [is out]}
      - {advance: battle, expect: {turn: 2, winner: north}}

  a-side-with-no-ships-does-not-win-when-the-others-lose-their-flagships:
    extends: three-adrift
    sides:
      south: {flagship: heavy-cruiser, pieces: {admiral: {type: heavy-hulk}}}
      north: {flagship: heavy-cruiser, pieces: {commodore: {type: heavy-hulk}}}
    steps:
      - {hit: {big: {damage: 100}}, advance: turn, expect: {over: false}}
      - {hit: {admiral: {damage: 100}, commodore: {damage: 100}}, advance: round, expect: {over: true, winner: null}}
