# yaml-language-server: $schema=../../../../schemas/fleet.json
tests:
  # The carrier has 35 power, and the frigate 1 point defence.
  flight-deck:
    sides:
      a:
        pieces:
          carrier: {type: krelath-carrier, at: [0, 0]}
          consort: {type: krelath-battleship, count: 2, at: [-30, 0]}
      b:
        pieces:
          minnow: {type: earth-frigate, at: [12, 0]}
          whale: {type: earth-battleship, at: [34, 0]}
    rules: {battle: {rounds-per-turn: 1}}

  squadrons-launch-at-18-hexes-for-2-power-and-stay-up-for-1:
    extends: flight-deck
    steps:
      - set: {minnow: {at: [19, 0]}}
        orders: &idle {carrier: {reserve: 1}, consort-1: {}, consort-2: {}, minnow: {reserve: 1}, whale: {reserve: 1}}
        advance: turn
        expect: {carrier: {power: 35}}
      - set: {minnow: {at: [18, 0]}}
        orders: *idle
        advance: turn
        expect: {carrier: {power: 27}}
        log: [launches 20 strike craft]
        not-log: [sends]
      - orders: *idle
        advance: turn
        expect: {carrier: {power: 31}}
      - set: {minnow: {at: [19, 0]}}
        advance: upkeep
        expect: {carrier: {power: 35, specials: {strike-craft: {squadrons: {0: {stance: deck}}}}}}

  interceptors-patrol-until-they-match-the-threat:
    extends: flight-deck
    steps:
      - orders: *idle
        advance: round # the battleship's five launchers call for 2.5 craft
        expect:
          carrier:
            specials: {strike-craft: {squadrons: {0: {stance: patrol}, 1: {stance: raid}, 2: {stance: raid}}}}

  with-no-threat-every-squadron-raids:
    extends: flight-deck
    steps:
      - set: {whale: {magazine: 0}}
        orders: *idle
        advance: round
        expect: {carrier: {specials: {strike-craft: {squadrons: {0: {stance: raid}, 1: {stance: raid}}}}}}

  # A roll for a chance is out of 10000. Flak downs an interceptor at 12%, and it hits at 60%.
  each-interceptor-that-hits-does-5:
    extends: flight-deck
    steps:
      - orders: *idle
        advance: upkeep
      - set: {minnow: {power: 0}}
        dice: {special: [1, 1, 1, 1200, 1201, 1201, 1201, 1201, 1201, 6000, 6001, 6001, 6001, 6001]}
        advance: round
        expect: {minnow: {structure: 3}, carrier: {specials: {strike-craft: {squadrons: {1: {craft: 5}}}}}}
        log: [sends 6 interceptor craft against B minnow, "Flak downs 1. Of the 5 left, 1 hit"]

  bombers-take-the-heaviest-ship-in-range-and-each-hit-does-8:
    extends: flight-deck
    sides:
      b:
        pieces:
          cruiser: {type: earth-heavy-cruiser, at: [0, 8]}
    steps:
      - set: {whale: {at: [12, 0]}, minnow: {at: [30, 0]}}
        orders: *idle
        advance: upkeep
      - set: {whale: {power: 0}, cruiser: {power: 0}}
        dice: {special: 4000}
        advance: round
        expect: {whale: {structure: 16}, cruiser: {structure: 45}}

  flak-is-worse-for-bombers-but-never-above-35-percent:
    extends: flight-deck
    sides:
      b:
        pieces:
          whale: {type: earth-light-cruiser, at: [12, 0]}
    steps:
      - set: {minnow: {at: [30, 0]}}
        orders: *idle
        dice: {special: 3501}
        advance: upkeep
      - advance: step
        log: ["Flak downs 0. Of the 4 left"]

  a-squadron-regains-one-craft-a-turn-unless-it-is-gone:
    extends: flight-deck
    steps:
      - set:
          carrier:
            specials:
              strike-craft:
                squadrons:
                  - {type: interceptor, strength: 6, craft: 3, stance: deck}
                  - {type: bomber, strength: 4, craft: 0, stance: deck}
                  - {type: bomber, strength: 4, craft: 4, stance: deck}
        advance: upkeep
        expect: {carrier: {power: 31, specials: {strike-craft: {squadrons: {0: {craft: 4}, 1: {craft: 0}, 2: {craft: 4}}}}}}

  the-carrier-stands-off-only-while-it-has-craft:
    extends: flight-deck
    steps:
      - expect: {carrier: {preferred-range: 11, statuses: [out-of-formation]}}
      - set: {carrier: {specials: {strike-craft: {squadrons: [{type: bomber, strength: 4, craft: 0, stance: deck}]}}}}
        expect: {carrier: {preferred-range: 5, statuses: []}}

  a-patrol-fights-raiders-from-another-carrier:
    extends: flight-deck
    sides:
      b:
        pieces:
          minnow: {at: [30, 0]}
          whale:
            at: [12, 0]
            specials: {strike-craft: {hangars: [{type: bomber, squadrons: 1, strength: 8}]}}
    steps:
      - orders: *idle
        dice: {special: 3000} # interceptors always win a dogfight, and bombers never
        advance: round
        log: [B whale sends 8 bomber craft, "downs 6 of them, and loses 0", "downs 2 of them, and loses 0"]
        expect: {carrier: {structure: 48}, whale: {specials: {strike-craft: {squadrons: {0: {craft: 0}}}}}}

  # The carrier's own point defence stops 36% of missiles.
  six-craft-on-patrol-add-5-percent-against-missiles:
    extends: flight-deck
    steps:
      - set: {whale: {at: [18, 0]}, minnow: {at: [30, 0]}}
        dice: {to-hit: 1, point-defence: [4100, 4101]}
        orders: {carrier: {reserve: 1}, consort-1: {}, consort-2: {}, minnow: {}, whale: {target: carrier}}
        advance: turn
      - advance: missiles
        log: [Point defence shoots down, reaches A carrier]

  a-player-can-send-every-squadron-or-keep-them-near-or-on-deck:
    extends: flight-deck
    steps:
      - orders: {<<: *idle, carrier: {reserve: 1, squadrons: deck}}
        advance: round
        expect: {carrier: {power: 35, specials: {strike-craft: {squadrons: {0: {stance: deck}}}}}}
      - advance: turn
      - orders: {<<: *idle, carrier: {reserve: 1, squadrons: patrol}}
        advance: round
        expect: {carrier: {specials: {strike-craft: {patrolling: 12, squadrons: {1: {stance: patrol}, 2: {stance: raid}}}}}}
      - advance: turn
      - orders: {<<: *idle, carrier: {reserve: 1, squadrons: raid}}
        advance: round
        expect: {carrier: {specials: {strike-craft: {patrolling: 0, squadrons: {0: {stance: raid}}}}}}

  raids-attack-the-ship-that-a-player-names-if-they-can:
    extends: flight-deck
    sides: {b: {pieces: {sprat: {type: earth-frigate, at: [0, 11]}}}}
    steps:
      - orders: {<<: *idle, sprat: {reserve: 1}, carrier: {reserve: 1, strike: minnow}}
        advance: round
        log: [interceptor craft against B minnow]
        not-log: [against B sprat]
