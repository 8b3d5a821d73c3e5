# A ground game in which a knight always destroys a peasant, who cannot strike back.
chassis: {legs: {}}

terrain:
  grass: {symbol: ".", costs: {legs: 1}}
  hill: {symbol: h, costs: {legs: 2}, defence: 20}
  barn: {symbol: B, costs: {legs: 1}, building: true, stores: true}

units:
  knight: {name: Knight, chassis: legs, move: 3, strength: 8, sight: 2, attack-ground: 90, range-ground-max: 1}
  peasant: {name: Peasant, chassis: legs, move: 1, strength: 1, sight: 1, attack-ground: 0, range-ground-max: 0}
  cart: {name: Cart, chassis: legs, move: 2, cargo-slots: 1, carries: [knight]}

scenarios:
  raid:
    grid: square
    rows: |
      . . . . h .
      . . . . . .
      B . . . . .
    buildings:
      barn: {at: [0, 2], owner: north, stored: {spare: {type: knight, name: Spare}}}
    sides:
      north: {pieces: {rider: {type: knight, name: Rider, at: [0, 0]}, cart: {type: cart, at: [1, 1]}}}
      south: {specials: {idle: {}}, pieces: {serf: {type: peasant, at: [4, 0]}}}
  mist:
    extends: raid
    rules: {fog: {enabled: true}}
  auction:
    grid: square
    rows: |
      . . . . . .
      . . . . . .
      B . . . . B
    buildings:
      west: {at: [0, 2], owner: north, decisive: true}
      east: {at: [5, 2], owner: south, decisive: true}
    rules: {opening: {compensated: true, packages: [[], [peasant], [knight]]}}
    sides:
      north: {sites: [[0, 1]], pieces: {rider: {type: knight, at: [0, 0]}}}
      south: {sites: [[5, 1]], pieces: {rider: {type: knight, at: [5, 0]}}}
  ford:
    grid: square
    rows: ". . . ."
    sides:
      north: {pieces: {rider: {type: knight, at: [0, 0]}}}
      south: {specials: {idle: {}}, pieces: {serf: {type: peasant, at: [3, 0]}}}
    objectives:
      clear: {text: Clear the ford., destroy: {}}
    events:
      parley:
        when: {turn: 1}
        do:
          - {say: Who goes there?, speaker: Serf}
          - ask: Do you answer him?
            answers: {polite: {text: Give your name, set: {polite: true}}, rude: {text: Say nothing}}
  pass:
    grid: square
    rows: |
      . . . .
      . . . .
    sides:
      north: {pieces: {rider: {type: knight, at: [0, 0]}}}
      south: {specials: {idle: {}}, pieces: {serf: {type: peasant, at: [3, 0]}}}
  truce:
    extends: pass
    sides:
      west: {pieces: {friend: {type: knight, at: [2, 1]}}}

campaigns:
  quest:
    name: The quest
    side: north
    variables: {polite: false}
    roster: {rider: {type: knight, name: Rider}}
    recruits: {knight: {price: 3}}
    difficulties:
      easy: {name: Easy}
      hard: {name: Hard, patch: {rules: {battle: {max-turns: 9}}}}
    missions:
      ford:
        scenario: ford
        briefing: A serf holds the ford.
        debriefing: {victory: The ford is ours.}
        reward: 4
        choices:
          hills: {text: Take the hills, next: hills, if: {polite: true}}
          marsh: {text: Take the marsh, next: marsh}
      hills: {scenario: pass, name: The hills, briefing: The pass is narrow.}
      marsh: {scenario: pass, name: The marsh}
