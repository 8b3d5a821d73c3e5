# Each figure is the scout's 40 attack or 20 defence, with the percentage that the special adds.
tests:
  clash:
    extends: field
    rules: {combat: {support-divisor: 0}}
    sides:
      blue: {pieces: {bob: {at: [0, 2]}}}
      red: {pieces: {foe: {at: [1, 0]}}}

  an-aura-helps-friends-in-its-radius-and-two-do-not-add-up:
    extends: clash
    sides:
      blue:
        pieces:
          bob: {specials: {aura: {attack: 50}}}
          cat: {type: scout, at: [1, 2], specials: {aura: {attack: 25}}}
    steps:
      - do: [{attack: ann, target: foe}]
        expect: {events: {attack: {attack: 60}}}

  an-aura-ends-at-its-radius:
    extends: clash
    sides: {blue: {pieces: {bob: {specials: {aura: {attack: 50, radius: 1}}}}}}
    steps:
      - do: [{attack: ann, target: foe}]
        expect: {events: {attack: {attack: 40}}}

  a-bonus-needs-its-tag-and-its-terrain:
    extends: clash
    sides:
      blue:
        pieces:
          ann:
            specials:
              bonus: {attack: 25, against: [light], terrain: [grass]}
              wet: {special: bonus, attack: 100, terrain: [bog]}
              heavy: {special: bonus, attack: 100, against: [heavy]}
    steps:
      - do: [{attack: ann, target: foe}]
        expect: {events: {attack: {attack: 50}}}

  a-hazard-harms-those-who-end-their-turn-in-it:
    extends: field
    terrain: {mire: {type: bog, at: [0, 0]}}
    steps:
      - do: [end-turn, end-turn]
        expect: {ann: {strength: 6}, bob: {strength: 8}}

  an-ability-works-for-a-turn-and-then-cools-down:
    extends: clash
    sides: {blue: {pieces: {ann: {specials: {ability: {cooldown: 2, attack: 50, damage: 1}}}}}}
    steps:
      - orders: {ann: {use-ability: true}}
        expect: {foe: {strength: 7}}
      - do: [{attack: ann, target: foe}]
        expect: {events: {attack: {attack: 60}}}
      - do: [end-turn, end-turn]
      - refused: {ann: {use-ability: true}}
      - do: [end-turn, end-turn]
      - orders: {ann: {use-ability: true}}

  a-handicap-is-for-one-side:
    extends: clash
    sides: {red: {specials: {handicap: {defence: 50, experience: 2}}}}
    steps:
      - expect: {van: {experience: 2}, bob: {experience: 0}}
      - do: [{attack: ann, target: foe}]
        expect: {events: {attack: {attack: 40, defence: 30}}}

  a-guard-waits-until-an-enemy-is-near:
    extends: field
    sides: {blue: {pieces: {ann: {specials: {guard: {within: 5}}}}}}
    steps:
      - advance: turn
        expect: {ann: {at: [0, 0]}}
      - set: {van: {at: [4, 0]}}
        do: [end-turn]
      - advance: turn
        expect: {ann: {specials: {guard: {}}}, van: {strength: {max: 7}}}
