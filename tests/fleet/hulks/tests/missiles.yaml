# yaml-language-server: $schema=../../../../schemas/fleet.json
tests:
  destroyer-with-a-tube:
    # At 16 hexes only the missile reaches. It costs 2 power and does 10.
    sides:
      west: {pieces: {destroyer: {type: earth-destroyer, at: [0, 0], facing: 0}}}
      east: {pieces: {target: {type: light-hulk, at: [16, 0], facing: 3}}}

  a-missile-arrives-at-the-start-of-the-next-turn:
    extends: destroyer-with-a-tube
    steps:
      - orders: {destroyer: {}}
        advance: turn
        expect: {missiles: 1, destroyer: {power: 14, magazine: 3}, target: {structure: 100}}
      - advance: missiles
        expect: {missiles: 0, target: {structure: 90}}

  a-missile-outlives-its-launcher:
    extends: destroyer-with-a-tube
    sides: {west: {pieces: {friend: {type: light-hulk, at: [-20, 0]}}}}
    steps:
      - {orders: {destroyer: {}}, advance: round}
      - {hit: {destroyer: {damage: 99}}, advance: missiles, expect: {target: {structure: 90}}}

  a-missile-is-lost-if-its-target-is-dead:
    extends: destroyer-with-a-tube
    sides: {east: {pieces: {friend: {type: light-hulk, at: [18, 0], facing: 3}}}}
    steps:
      - {orders: {destroyer: {}}, advance: round}
      - {hit: {target: {damage: 100}}, advance: missiles, expect: {friend: {structure: 100}}, log: [only wreckage]}

  a-missile-strikes-the-face-toward-where-it-has-flown:
    # It flies to [4, 0], [8, 0] and then [7, 0], while the target slips in behind it to [6, 0].
    extends: destroyer-with-a-tube
    steps:
      - {orders: {destroyer: {}}, advance: round}
      - advance: round
      - {set: {target: {at: [6, 0]}}, advance: missiles, log: [takes 10 on its stern]}

  a-missile-on-top-of-its-target-strikes-the-face-that-it-was-approaching:
    extends: destroyer-with-a-tube
    steps:
      - {orders: {destroyer: {}}, advance: round}
      - advance: round
      - {set: {target: {at: [8, 0], facing: 0}}, advance: missiles, log: [takes 10 on its stern]}

  a-missile-meets-the-power-and-the-cap-that-the-last-round-left:
    extends: destroyer-with-a-tube
    sides: {east: {pieces: {target: {type: earth-heavy-cruiser}}}}
    steps:
      - {dice: {system: 3}, orders: {destroyer: {}, target: {reserve: 1}}, advance: turn}
      - {hit: {target: {damage: 9}}, advance: missiles, expect: {target: {structure: 39}}}
      - {orders: {destroyer: {}, target: {reserve: 1}}, advance: turn}
      - {set: {target: {power: 1}}, advance: missiles, expect: {target: {structure: 31}}}

  a-torpedos-damage-is-fixed-at-launch:
    extends: destroyer-with-a-tube
    sides: {west: {pieces: {destroyer: {type: krelath-destroyer}}}}
    steps:
      - {set: {target: {at: [7, 0]}}, dice: {to-hit: 1}, orders: {destroyer: {}}, advance: round}
      - {set: {target: {at: [30, 0]}}, advance: missiles, expect: {target: {structure: 88}}}

  a-light-ship-dodges-one-in-twenty-of-a-heavy-ships-missiles:
    extends: destroyer-with-a-tube
    sides: {west: {pieces: {destroyer: {type: earth-heavy-cruiser}}}}
    steps:
      - {set: {target: {at: [19, 0]}}, dice: {dodge: [500, 501, 501]}, orders: {destroyer: {}}, advance: turn}
      - {advance: missiles, expect: {target: {structure: 80}}}

  no-ship-dodges-a-light-ships-missile:
    extends: destroyer-with-a-tube
    steps:
      - {dice: {dodge: true}, orders: {destroyer: {}}, advance: turn}
      - {advance: missiles, expect: {target: {structure: 90}}}

  point-defence-is-18-percent-for-each-point-within-three-hexes:
    extends: destroyer-with-a-tube
    sides:
      east:
        pieces:
          near: {type: earth-light-cruiser, at: [19, 0], facing: 0}
          far: {type: earth-light-cruiser, at: [20, 0], facing: 0}
    steps:
      - {dice: {point-defence: [3600, 3601]}, orders: {destroyer: {}, near: {}, far: {}}, advance: turn}
      - {advance: missiles, expect: {target: {structure: 100}}, log: [shoots down]}
      - {orders: {destroyer: {}, near: {}, far: {}}, advance: turn}
      - {advance: missiles, expect: {target: {structure: 90}}}

  an-ally-lends-its-point-defence:
    extends: destroyer-with-a-tube
    sides:
      east: {team: league}
      guards: {team: league, pieces: {near: {type: earth-light-cruiser, at: [19, 0], facing: 0}}}
    steps:
      - {dice: {point-defence: [3600]}, orders: {destroyer: {}, near: {}}, advance: turn}
      - {advance: missiles, expect: {target: {structure: 100}}, log: [shoots down]}

  point-defence-stops-at-70-percent:
    extends: destroyer-with-a-tube
    sides: {east: {pieces: {guard: {type: earth-light-cruiser, count: 2, at: [19, 0], facing: 0}}}}
    steps:
      - {dice: {point-defence: [7000, 7001]}, orders: {destroyer: {}, guard-1: {}, guard-2: {}}, advance: turn}
      - {advance: missiles, expect: {target: {structure: 100}}}
      - {orders: {destroyer: {}, guard-1: {}, guard-2: {}}, advance: turn}
      - {advance: missiles, expect: {target: {structure: 90}}}

  two-tubes:
    extends: destroyer-with-a-tube
    sides: {west: {pieces: {destroyer: {type: earth-missile-destroyer}}}}

  tubes-share-one-magazine-and-add-nothing-to-reach-once-it-is-empty:
    extends: two-tubes
    steps:
      - {set: {destroyer: {magazine: 1}}, expect: {destroyer: {reach: 17}}}
      - {orders: {destroyer: {}}, advance: turn, expect: {missiles: 1, destroyer: {magazine: 0, reach: 15}}}

  a-tube-keeps-its-round-when-the-target-is-doomed:
    extends: two-tubes
    steps:
      - {set: {target: {structure: 10}}, orders: {destroyer: {}}, advance: turn, expect: {missiles: 1}}

  a-target-is-not-doomed-while-its-shields-or-point-defence-may-save-it:
    # 10 x 0.82 is less than 5 structure and a cap of 4.
    extends: two-tubes
    sides: {east: {pieces: {target: {type: earth-frigate}}}}
    steps:
      - {set: {target: {structure: 5}}, orders: {destroyer: {}, target: {}}, advance: turn, expect: {missiles: 2}}

  a-tube-passes-over-the-doomed-for-another-target:
    extends: two-tubes
    sides: {east: {pieces: {friend: {type: light-hulk, at: [17, 0], facing: 3}}}}
    steps:
      - set: {target: {structure: 10}}
        orders: {destroyer: {}}
        advance: round
        log: [at East target, at East friend]

  a-tube-fires-at-the-doomed-if-it-is-ordered-to:
    extends: two-tubes
    steps:
      - {set: {target: {structure: 10}}, orders: {destroyer: {target: target}}, advance: turn, expect: {missiles: 2}}

  beams-leave-the-power-that-tubes-will-need:
    # Of 6 spendable power the tubes take 4, and the laser does 2 and its band's 2.
    extends: two-tubes
    steps:
      - set: {target: {at: [3, 0]}}
        dice: {to-hit: 10}
        orders: {destroyer: {reserve: 0.625}}
        advance: round
        expect: {missiles: 2, target: {structure: 96}}
