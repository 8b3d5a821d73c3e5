# yaml-language-server: $schema=../../../schemas/ground-tests.json
tests:
  open-ended:
    extends: duel
    rules: {battle: {open-ended: true, max-turns: 1, quiet-turns: 2, longest: 4}}

  an-open-ended-battle-is-drawn-after-a-hundred-quiet-turns:
    extends: road
    rules: {battle: {open-ended: true}}
    steps:
      - advance: 199
        expect: {turn: 100, over: false}
      - do: [end-turn]
        expect: {over: true, winner: null}

  a-loss-starts-the-count-of-quiet-turns-again:
    extends: open-ended
    steps:
      - dice: {attack: 5, counterattack: 2}
        do: [{attack: unit, target: enemy}, end-turn, end-turn, end-turn, end-turn, end-turn]
        expect: {turn: 3, over: false}
      - do: [end-turn]
        expect: {over: true, winner: null}

  a-fight-without-a-loss-is-quiet:
    extends: open-ended
    steps:
      - dice: {attack: 2, counterattack: 2}
        do: [{attack: unit, target: enemy}, end-turn, end-turn, end-turn, end-turn]
        expect: {over: true, winner: null}

  a-capture-starts-the-count-again-but-the-longest-battle-is-still-drawn:
    extends: prize
    rules: {battle: {open-ended: true, quiet-turns: 2, longest: 3}}
    steps:
      - do: [end-turn, end-turn, {move: unit, to: [2, 0]}, end-turn, end-turn]
        expect: {turn: 3, over: false}
      - do: [end-turn, end-turn]
        expect: {over: true, winner: null}

  a-loaded-carrier-may-be-kept-from-attacking-and-still-reply:
    extends: ambush
    rules: {cargo: {loaded-carriers-attack: false}}
    steps:
      - refused: [{attack: carrier, target: enemy}]
      - do: [end-turn, {attack: enemy, target: carrier}]
        expect: {events: {attack: {answered: true}}}

  a-panther-may-be-let-board-a-mule-anywhere:
    extends: pickup
    rules: {cargo: {from-factory-anywhere: true}}
    sides: {union: {pieces: {rider: {type: panther}}}}
    steps:
      - do: [{move: rider, to: [1, 0]}]
        expect: {rider: {carrier: A-carrier}}

  aircraft-may-be-let-stop-on-a-factory-of-others:
    extends: buildings-in-the-way
    rules: {movement: {aircraft-stop-anywhere: true}}
    sides: {union: {pieces: {tank: {type: bison, at: [5, 0]}}}}
    steps:
      - do: [{move: unit, to: [2, 0]}]
        refused: [{move: tank, to: [1, 0]}]
        expect: {unit: {fielded: true}, sides: {union: {buildings: []}}}

  factories-still-hold-units-when-bases-may-not:
    extends: garrison
    rules: {buildings: {only-stores-hold: true}}
    steps:
      - expect: {tank: {stored: true}}

  a-carrier-may-block-those-that-could-board-it:
    extends: pickup
    rules: {cargo: {carriers-block: true}}
    steps:
      - refused: [{move: rider, to: [2, 0]}]
      - do: [{move: rider, to: [1, 0]}]

  such-a-carrier-does-not-block-others:
    extends: pickup
    rules: {cargo: {carriers-block: true}}
    sides: {union: {pieces: {rider: {type: bison}}}}
    steps:
      - do: [{move: rider, to: [2, 0]}]
        expect: {rider: {at: [2, 0]}}

  a-capture-may-put-a-side-out:
    extends: last-reserves
    rules: {victory: {after-capture: true}}
    steps:
      - do: [{move: unit, to: [2, 0]}]
        expect: {winner: union}
