# yaml-language-server: $schema=../../../schemas/fleet.json
tests:
  # Earth's frigate has 8 structure, and shields that stop 4 on a face.
  face-off:
    sides:
      rim:
        faction: salvagers
        pieces:
          ours: {type: tug, at: [0, 0], facing: 0}
      earth:
        faction: earth
        pieces:
          theirs: {type: earth-frigate, at: [8, 0], facing: 3}

  a-grapple-drags-a-lighter-ship-three-hexes:
    extends: face-off
    steps:
      - dice: {to-hit: [10, 1, 1]}
        orders: {ours: {}, theirs: {plan: [{turn: 1}]}}
        advance: round
        expect: {theirs: {at: [5, 0], hexes-moved: 0}}

  a-grapple-stops-alongside:
    extends: face-off
    steps:
      - set: {theirs: {at: [2, 0]}}
        dice: {to-hit: [10, 1, 1]}
        orders: {ours: {}, theirs: {plan: [{turn: 1}]}}
        advance: round
        expect: {theirs: {at: [1, 0]}}

  a-grapple-cannot-drag-a-heavier-ship:
    extends: face-off
    sides: {earth: {pieces: {theirs: {type: earth-heavy-cruiser}}}}
    steps:
      - dice: {to-hit: 10}
        orders: {ours: {}, theirs: {reserve: 1}}
        advance: round
        expect: {theirs: {at: [8, 0]}}

  a-mine-stops-an-enemy-and-goes-off-once:
    extends: face-off
    sides: {rim: {pieces: {ours: {type: minelayer}}}}
    steps:
      - dice: {to-hit: 1}
        orders:
          ours: {plan: [{mine: [4, 0]}]}
          theirs: {reserve: 0, plan: [{}, {forward: 6}, {forward: 1}]}
        advance: round
      - set: {theirs: {power: 10}}
        advance: round
        expect: {theirs: {at: [5, 0], structure: 2}}
      - advance: round
        expect: {theirs: {at: [4, 0], structure: 2}}

  a-mine-spares-friends-and-outlasts-its-layer:
    extends: face-off
    sides: {rim: {pieces: {ours: {type: minelayer}, mate: {type: skiff, at: [-30, 0]}}}}
    steps:
      - set: {theirs: {at: [30, 0]}}
        orders: {ours: {plan: [{mine: [2, 0]}, {forward: 3}]}, mate: {}, theirs: {}}
        advance: turn
        expect: {ours: {at: [3, 0]}}
      - hit: {ours: {damage: 99}}
        orders: {mate: {}, theirs: {plan: [{}, {forward: 6}]}}
        advance: round
      - set: {theirs: {at: [8, 0]}}
        advance: round
        log: [theirs sets off a mine]

  only-a-minelayer-lays-mines:
    extends: face-off
    steps:
      - orders: {ours: {plan: [{mine: [2, 0]}]}, theirs: {reserve: 1}}
        advance: round
        log: [cannot lay a mine]

  boarders-take-a-damaged-ship-unless-the-crew-matches-them:
    extends: face-off
    sides: {rim: {pieces: {ours: {type: corsair}}}}
    steps:
      - set: {theirs: {at: [2, 0], structure: 6}}
        dice: {special: [1, 9, 1, 8]}
        orders: {ours: {plan: [{board: theirs}, {board: theirs}]}, theirs: {reserve: 1}}
        advance: round
        expect: {theirs: {side: earth}}
      - advance: turn
        expect: {theirs: {side: rim}, winner: rim}

  a-sound-ship-cannot-be-boarded:
    extends: face-off
    sides: {rim: {pieces: {ours: {type: corsair}}}}
    steps:
      - set: {theirs: {at: [2, 0], structure: 7}}
        orders: {ours: {plan: [{board: theirs}]}, theirs: {reserve: 1}}
        advance: round
        log: [cannot board Earth theirs]

  a-tender-mends-the-worst-damaged-friend-or-the-one-named:
    extends: face-off
    sides:
      rim:
        pieces:
          ours: {type: tender}
          scratched: {type: skiff, at: [-1, 0]}
          mauled: {type: tug, at: [-4, 0]}
    steps:
      - set: {theirs: {at: [30, 0]}, scratched: {structure: 9}, mauled: {structure: 10, shields: {2: down}}}
        orders: {ours: {}, scratched: {}, mauled: {}, theirs: {}}
        advance: turn
        expect: {ours: {power: 20}, scratched: {structure: 9}, mauled: {structure: 15, shields: {2: up}}}
      - orders: {ours: {repair: scratched}}
        advance: upkeep
        expect: {scratched: {structure: 11}, mauled: {structure: 15}}

  the-photonic-cannon-charges-and-fires-on-a-ship-of-this-mod:
    extends: face-off
    sides:
      rim: {pieces: {ours: {type: relic}}}
      earth: {pieces: {theirs: {type: earth-battleship}}}
    steps:
      - dice: {to-hit: 1, point-defence: true}
        set: {theirs: {magazine: 0}}
        orders: {ours: {spinal: charge}, theirs: {reserve: 1}}
        advance: turn
        expect: {ours: {statuses: [immobile], specials: {photonic-cannon: {charge: 20}}}}
      - advance: 3
        log: [Turn 4, fires its photonic cannon]

  a-scrapyard-costs-half-as-much-again:
    extends: face-off
    terrain: {yard: {type: scrapyard, at: [2, 0]}}
    steps:
      - orders: {ours: {plan: [{forward: 2}]}, theirs: {reserve: 1}}
        advance: round
        expect: {ours: {power: 23.5}}
