# yaml-language-server: $schema=../../../schemas/ground-tests.json
tests:
  # Union and the Miners against Xenon, in that order of turns.
  alliance:
    rows: "- - - - - - - - - - - -"
    sides:
      union: {team: west, pieces: {unit: {type: bison, at: [0, 0]}}}
      miners: {team: west, pieces: {ally: {type: bison, at: [1, 0]}}}
      xenon: {pieces: {enemy: {type: bison, at: [11, 0]}}}

  an-ally-is-no-target-and-can-be-passed-but-not-stood-on-or-commanded:
    extends: alliance
    steps:
      - refused: [{attack: unit, target: ally}, {attack: unit, target: [1, 0]}, {move: unit, to: [1, 0]}, {move: ally, to: [2, 0]}]
      - do: [{move: unit, to: [6, 0]}]
        expect: {unit: {at: [6, 0]}}

  a-side-of-another-team-is-an-enemy:
    extends: alliance
    sides: {miners: {team: east}}
    steps:
      - refused: [{move: unit, to: [6, 0]}]
      - do: [{attack: unit, target: ally}]

  an-allys-carrier-takes-no-passenger:
    extends: alliance
    sides: {union: {pieces: {unit: {type: charlie}}}, miners: {pieces: {ally: {type: mule}}}}
    steps:
      - refused: [{move: unit, to: [1, 0]}]

  an-ally-supports-an-attack-and-helps-to-surround:
    extends: square
    sides:
      union: {team: west, pieces: {unit: {type: bison, at: [2, 1]}}}
      xenon: {pieces: {enemy: {type: bison, at: [2, 2]}}}
      miners: {team: west, pieces: {ally: {type: bison, at: [2, 3]}}}
    steps:
      - do: [{attack: unit, target: enemy}]
        # 50 x 8 / 16
        expect: {events: {attack: {attack-support: 25, surrounded: true}}}

  an-ally-supports-a-defence:
    extends: alliance
    sides: {miners: {pieces: {ally: {at: [2, 0]}}}, xenon: {pieces: {enemy: {at: [1, 0]}}}}
    steps:
      - do: [end-turn, end-turn, {attack: enemy, target: unit}]
        # 40 x 8 / 16
        expect: {events: {attack: {defence-support: 20}}}

  an-allys-buildings-are-not-captured-and-its-factory-is-not-entered:
    extends: alliance
    rows: "- - B F - - - - - - - -"
    buildings: {home: {at: [2, 0], owner: miners}, works: {at: [3, 0], owner: miners}}
    sides: {union: {pieces: {unit: {type: charlie}}}}
    steps:
      - refused: [{move: unit, to: [3, 0]}]
      - do: [{move: unit, to: [2, 0]}]
        expect: {sides: {miners: {out: false, buildings: [[2, 0], [3, 0]]}, union: {buildings: []}}}

  a-side-that-is-out-wins-with-its-ally:
    extends: alliance
    rows: "- - - - - - - - - - B -"
    buildings: {home: {at: [10, 0], owner: union}}
    sides: {miners: {pieces: {ally: {at: [9, 0]}}}, xenon: {pieces: {enemy: {type: charlie, strength: 1}}}}
    steps:
      - do: [end-turn, end-turn, {move: enemy, to: [10, 0]}]
        expect: {over: false, winners: [], sides: {union: {out: true}, miners: {out: false}}}
      - dice: {attack: 10, counterattack: 10}
        do: [end-turn, {attack: ally, target: enemy}]
        expect: {winner: union, winners: [union, miners]}
        log: [Union and Miners win after 2 turns.]

  a-decisive-neutral-base-wins-for-the-whole-team:
    extends: alliance
    rows: "- - B - - - - - - - - -"
    buildings: {prize: {at: [2, 0], decisive: true}}
    sides: {miners: {pieces: {ally: {type: charlie}}}}
    steps:
      - do: [end-turn, {move: ally, to: [2, 0]}]
        expect: {winner: union, winners: [union, miners], sides: {union: {out: false}}}

  when-time-runs-out-a-teams-buildings-are-counted-together:
    extends: alliance
    rows: "- - F F F F F F F - - -"
    rules: {battle: {max-turns: 1, on-time: most-buildings}}
    buildings:
      first: {at: [2, 0], owner: union}
      second: {at: [3, 0], owner: union}
      third: {at: [4, 0], owner: miners}
      fourth: {at: [5, 0], owner: miners}
      fifth: {at: [6, 0], owner: xenon}
      sixth: {at: [7, 0], owner: xenon}
      seventh: {at: [8, 0], owner: xenon}
    steps:
      - do: [end-turn, end-turn, end-turn]
        expect: {winners: [union, miners]}

  the-last-sides-team-wins-on-time-even-if-that-side-is-out:
    extends: alliance
    rules: {battle: {max-turns: 1}}
    sides: {scouts: {team: west, pieces: {last: {type: charlie, at: [5, 0]}}}}
    steps:
      - hit: {last: {damage: 8}}
      - do: [end-turn, end-turn, end-turn]
        expect: {sides: {scouts: {out: true}}, winners: [union, miners, scouts]}

  allies-share-sight-and-know-each-others-units:
    extends: alliance
    rules: {fog: {enabled: true}}
    steps:
      - expect: {enemy: {known-to: [xenon]}}
      - set: {ally: {at: [10, 0]}}
        expect: {enemy: {known-to: [union, miners, xenon]}, unit: {known-to: [union, miners]}}
      - set: {ally: {at: [1, 0]}}
        expect: {enemy: {known-to: [xenon]}}

  an-aura-for-friends-helps-an-ally:
    extends: alliance
    sides:
      union: {pieces: {unit: {at: [2, 0]}}}
      miners: {pieces: {ally: {specials: {aura: {attack: 20}}}}}
      xenon: {pieces: {enemy: {at: [3, 0]}}}
    steps:
      - do: [{attack: unit, target: enemy}]
        expect: {events: {attack: {attack: 60}}}

  destroy-does-not-ask-for-allies:
    extends: alliance
    sides: {xenon: {pieces: {spare: {type: charlie, at: [9, 0]}}}}
    objectives: {tanks: {side: miners, destroy: {type: bison}}}
    steps:
      - hit: {enemy: {damage: 8}}
      - do: [end-turn]
        expect: {objectives: {tanks: met}, winner: union, winners: [union, miners]}

  a-team-wins-when-it-has-met-the-objectives-of-all-its-sides:
    extends: alliance
    objectives:
      near: {reach: {at: [2, 0]}}
      far: {side: miners, reach: {at: [6, 0]}}
    steps:
      - do: [end-turn, {move: ally, to: [2, 0]}]
        expect: {objectives: {near: met, far: open}, over: false}
      - do: [end-turn, end-turn, {move: unit, to: [6, 0]}]
        expect: {winners: [union, miners]}

  an-objective-with-a-side-in-its-goal-counts-only-that-sides-pieces:
    extends: alliance
    objectives: {near: {reach: {side: union, at: [2, 0]}}}
    steps:
      - do: [end-turn, {move: ally, to: [2, 0]}]
        expect: {objectives: {near: open}}

  an-ally-does-not-contest-a-place:
    extends: alliance
    objectives: {camp: {hold: {at: [0, 0], within: 1, turns: 1}}}
    steps:
      - do: [end-turn, end-turn, end-turn]
        expect: {objectives: {camp: met}}

  a-failed-objective-loses-for-the-whole-team:
    extends: alliance
    objectives: {guard: {survive: {pieces: [ally]}}}
    steps:
      - hit: {ally: {damage: 8}}
      - do: [end-turn]
        expect: {objectives: {guard: failed}, winners: [xenon]}

  an-event-that-has-a-side-lose-takes-its-ally-too:
    extends: alliance
    events: {rout: {when: {turn: 2}, do: [{lose: miners}]}}
    steps:
      - do: [end-turn, end-turn, end-turn]
        expect: {winners: [xenon]}

  an-event-that-has-a-side-win-names-the-first-of-its-team:
    extends: alliance
    events: {relief: {when: {turn: 2}, do: [{win: miners}]}}
    steps:
      - do: [end-turn, end-turn, end-turn]
        expect: {winner: union, winners: [union, miners]}

  two-against-two-is-won-only-when-both-enemies-are-out:
    scenario: two-against-two
    steps:
      - set: {A-scouts: {at: [15, 0]}, C-scouts: {at: [15, 8]}}
        do: [{move: A-scouts, to: [14, 1]}]
        expect: {over: false, sides: {garrison: {out: true}, xenon: {out: false}}}
      - do: [end-turn, end-turn, {move: C-scouts, to: [14, 8]}]
        expect: {winner: union, winners: [union, miners]}
