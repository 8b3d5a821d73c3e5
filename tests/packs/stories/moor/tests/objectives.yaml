tests:
  destroying-the-named-piece-wins-though-others-live:
    extends: field
    objectives: {raid: {destroy: {pieces: [van]}}}
    steps:
      - hit: {van: {damage: 8}}
      - do: [{wait: ann}]
        expect: {winner: blue, objectives: {raid: met}}

  a-target-that-has-yet-to-arrive-is-not-destroyed:
    extends: field
    objectives: {raid: {destroy: {pieces: [late]}}}
    events: {wave: {when: {turn: 3}, do: [{reinforce: {side: red, pieces: {late: {type: truck}}}}]}}
    steps:
      - do: [end-turn, end-turn]
        expect: {over: false, objectives: {raid: open}}

  those-escorted-leave-and-enough-of-them-win:
    extends: field
    objectives: {convoy: {escort: {pieces: [ann, bob], at: [3, 0]}}}
    steps:
      - do: [{move: ann, to: [3, 0]}]
        expect: {over: false, ann: {alive: false}}
      - do: [{move: bob, to: [3, 0]}]
        expect: {winner: blue}

  an-escort-fails-when-too-few-are-left:
    extends: those-escorted-leave-and-enough-of-them-win
    steps:
      - hit: {bob: {damage: 8}}
      - do: [{wait: ann}]
        expect: {winner: red, objectives: {convoy: failed}}

  reaching-needs-them-there-at-once:
    extends: field
    objectives: {ridge: {reach: {at: [4, 0], within: 1, count: 2}}}
    steps:
      - do: [{move: ann, to: [3, 0]}]
        expect: {over: false}
      - do: [{move: bob, to: [3, 1]}]
        expect: {winner: blue}

  a-hold-starts-again-when-an-enemy-comes-in:
    extends: field
    objectives: {hill: {hold: {at: [6, 0], within: 2, turns: 2}}}
    steps:
      - set: {ann: {at: [4, 0]}}
        do: [end-turn, end-turn, end-turn, {move: foe, to: [8, 0]}, end-turn]
        expect: {turn: 3, over: false}
      - do: [end-turn, {move: foe, to: [11, 0]}, end-turn]
        expect: {over: false}
      - do: [end-turn, end-turn]
        expect: {turn: 4, winner: blue}

  surviving-the-last-turn-beats-the-clock:
    extends: field
    rules: {battle: {max-turns: 2, on-time: last-side}}
    objectives: {last: {survive: {turns: 2}}}
    steps:
      - do: [end-turn, end-turn, end-turn]
        expect: {over: false}
      - do: [end-turn]
        expect: {winner: blue}

  a-piece-to-be-kept-alive-wins-nothing-and-loses-all:
    extends: field
    objectives: {leader: {survive: {pieces: [ann]}}}
    steps:
      - do: [end-turn, end-turn]
        expect: {over: false}
      - hit: {ann: {damage: 8}}
      - do: [{wait: bob}]
        expect: {winner: red}

  a-deadline-fails-and-an-optional-failure-costs-nothing:
    extends: field
    objectives:
      extra: {reach: {at: [9, 0]}, by-turn: 1, optional: true}
      main: {reach: {at: [9, 0]}, by-turn: 2}
    steps:
      - do: [end-turn, end-turn]
        expect: {over: false, objectives: {extra: failed, main: open}}
      - do: [end-turn, end-turn]
        expect: {winner: red}

  an-objective-opened-by-the-last-one-keeps-the-battle-going:
    extends: field
    objectives:
      first: {reach: {at: [2, 0]}}
      second: {reach: {at: [2, 1]}, hidden: true}
    events: {more: {when: {met: first}, do: [{objective: {second: open}}]}}
    steps:
      - do: [{move: ann, to: [2, 0]}]
        expect: {over: false, objectives: {first: met, second: open}}
      - do: [{move: bob, to: [2, 1]}]
        expect: {winner: blue}

  a-decisive-objective-wins-by-itself:
    extends: field
    objectives:
      long: {destroy: {}}
      short: {reach: {at: [2, 0]}, optional: true, decisive: true}
    steps:
      - do: [{move: ann, to: [2, 0]}]
        expect: {winner: blue}

  the-computer-goes-where-its-objective-is-and-not-to-the-enemy:
    extends: field
    sides:
      blue: {pieces: {ann: {at: [7, 0]}}}
      red: {specials: {idle: {}}}
    objectives: {home: {escort: {pieces: [ann], at: [1, 0]}}}
    steps:
      - advance: battle
        expect: {turn: 2, winner: blue, foe: {at: [11, 0]}}
