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
