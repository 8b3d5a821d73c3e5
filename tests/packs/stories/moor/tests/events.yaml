tests:
  field:
    grid: square
    rows: |
      ............
      ............
      ..D........w
    sides:
      blue: {pieces: {ann: {type: scout, at: [0, 0]}, bob: {type: scout, at: [0, 1]}}}
      red: {pieces: {foe: {type: scout, at: [11, 0]}, van: {type: truck, at: [11, 1]}}}

  an-event-waits-for-its-turn-and-happens-once:
    extends: field
    events: {bell: {when: {turn: 2}, do: [{say: Ding, speaker: Bell}, {add: {rings: 1}}]}}
    steps:
      - do: [end-turn]
        not-log: [Ding]
      - do: [end-turn]
        log: ["Bell: Ding"]
      - do: [end-turn, end-turn, end-turn, end-turn]
        expect: {turn: 4, variables: {rings: 1}}

  every-repeats-from-its-first-turn:
    extends: field
    events: {bell: {when: {turn: 2, every: 2}, do: [{add: {rings: 1}}]}}
    steps:
      - do: [end-turn, end-turn, end-turn, end-turn]
        expect: {turn: 3, variables: {rings: 1}}
      - do: [end-turn, end-turn]
        expect: {turn: 4, variables: {rings: 2}}

  only-the-named-piece-sets-off-a-place-and-that-cannot-be-undone:
    extends: field
    events: {trap: {when: {enters: {pieces: [bob], at: [4, 0], within: 1}}, do: [{say: Snap}]}}
    steps:
      - do: [{move: ann, to: [3, 0]}]
        not-log: [Snap]
      - do: [{move: bob, to: [3, 1]}]
        log: [Snap]
      - refused: [undo]

  a-condition-is-tested-at-the-moment-of-the-trigger:
    extends: field
    variables: {armed: false}
    events:
      trap: {when: {enters: {side: blue, at: [2, 0]}}, if: {armed: true}, do: [{say: Snap}]}
      arm: {when: {turn: 2}, do: [{set: {armed: true}}]}
    steps:
      - do: [{move: ann, to: [2, 0]}, end-turn, end-turn]
        not-log: [Snap]
      - do: [{move: ann, to: [3, 0]}, {move: bob, to: [2, 0]}]
        log: [Snap]

  losses-and-damage-are-counted:
    extends: field
    events:
      scratched: {when: {damaged: {pieces: [ann]}}, do: [{say: Ouch}]}
      mauled: {when: {damaged: {tag: light, side: blue, below: 50}}, do: [{say: Help}]}
      toll: {when: {lost: {type: truck}}, do: [{say: Van}]}
    steps:
      - hit: {ann: {damage: 4}}
      - do: [{wait: bob}]
        log: [Ouch]
        not-log: [Help, Van]
      - hit: {ann: {damage: 1}, van: {damage: 8}}
      - do: [end-turn]
        log: [Help, Van]

  a-building-that-is-owned-from-the-start-has-not-been-taken:
    extends: field
    buildings: {store: {at: [2, 2], owner: red}}
    events:
      theirs: {when: {taken: {at: [2, 2], side: red}}, do: [{say: Theirs}]}
      ours: {when: {taken: {at: [2, 2]}}, do: [{say: Ours}]}
    steps:
      - do: [{move: bob, to: [2, 2]}]
        log: [Ours]
        not-log: [Theirs]

  reinforcements-find-room-and-bring-their-specials:
    extends: field
    buildings: {store: {at: [2, 2], owner: blue}}
    events:
      relief:
        when: {turn: 1}
        do:
          - reinforce:
              side: blue
              pieces:
                rider: {type: scout, aboard: cart}
                cart: {type: truck, at: [11, 2]}
                spare: {type: scout, at: [2, 2]}
                medic: {type: scout, at: [5, 0], strength: 3, specials: {regeneration: {strength: 2}}}
    steps:
      # Water is no place for it. Of the cells beside that, [10, 1] is read first.
      - expect: {cart: {at: [10, 1]}, rider: {carrier: A-cart}, spare: {stored: true}}
      - do: [end-turn, end-turn]
        expect: {medic: {strength: 5}}

  pieces-leave-change-sides-and-the-ground-changes:
    extends: field
    events:
      upset:
        when: {turn: 1}
        do:
          - remove: {pieces: [bob]}
          - change-side: {type: truck, to: blue}
          - change-terrain: {type: water, cells: [[1, 0], [1, 1], [1, 2]]}
      mourn: {when: {lost: {side: blue}}, do: [{say: Alas}]}
    steps:
      - refused: [{move: ann, to: [2, 0]}]
        expect: {bob: {alive: false}, van: {side: blue}}
        not-log: [Alas]

  a-question-holds-the-battle-until-it-is-answered:
    extends: field
    events:
      offer:
        when: {turn: 1}
        do: [{ask: Yield?, answers: {never: {}, gladly: {set: {meek: true}}}}]
      yielded: {if: {meek: true}, do: [{lose: blue}]}
      defied: {when: {answer: never}, do: [{win: blue}]}
    steps:
      - refused: [{wait: ann}, {command: answer, answer: perhaps}]
        expect: {question: Yield?}
      - do: [{command: answer, answer: gladly}]
        expect: {winner: red}

  the-computer-takes-the-first-answer:
    extends: a-question-holds-the-battle-until-it-is-answered
    steps:
      - advance: step
        expect: {winner: blue}

  a-script-can-do-what-events-do:
    extends: field
    specials: {herald: {}}
    sides: {blue: {pieces: {envoy: {type: scout, at: [1, 0]}}}}
    variables: {tribute: 4}
    objectives: {parley: {optional: true}}
    events: {feast: {when: {turn: 8}, do: [{say: Feast}]}}
    steps:
      - do: [{command: answer, answer: peace}]
        log: [Feast, leaves the battle]
        expect: {variables: {terms-given: 5}, specials: {herald: {heard: [peace, parley met, feast]}}}
