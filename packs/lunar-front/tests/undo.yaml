# yaml-language-server: $schema=../../../schemas/ground-tests.json
tests:
  moves-are-taken-back-and-made-again-across-units:
    extends: approach
    steps:
      - refused: [undo, redo]
      - do: [{move: unit, to: [6, 0]}, {move: other, to: [10, 0]}, undo]
        expect: {unit: {at: [6, 0], spent: false}, other: {at: [11, 0], spent: false}}
      - do: [undo]
        refused: [undo]
        expect: {unit: {at: [4, 0], movement-left: 6}}
      - do: [redo, redo]
        refused: [redo]
        expect: {unit: {at: [6, 0], spent: true}, other: {at: [10, 0], spent: true}}

  a-new-action-leaves-nothing-to-redo:
    extends: approach
    steps:
      - do: [{move: unit, to: [6, 0]}, undo, {move: other, to: [10, 0]}]
        refused: [redo]

  undoing-a-transfer-gives-it-back-to-the-carrier:
    extends: pickup
    steps:
      - do: [{move: rider, to: [1, 0]}, undo]
        expect: {rider: {at: [0, 0], fielded: true, spent: false}, carrier: {cargo: []}}
      - do: [{move: rider, to: [1, 0]}, end-turn, end-turn, {unload: rider, to: [2, 0]}, undo, {unload: rider, to: [0, 0]}]
        expect: {rider: {at: [0, 0], fielded: true}}

  undoing-a-capture-gives-back-the-factory-its-units-the-repair-and-the-experience:
    extends: prize
    steps:
      - do: [{move: unit, to: [2, 0]}, {deploy: spoils, to: [3, 0]}, undo, undo]
        expect:
          unit: {at: [0, 0], fielded: true, strength: 2, experience: 3, spent: false}
          spoils: {side: xenon, stored: true}
          sides: {xenon: {buildings: [[2, 0]]}}
      - do: [redo, redo]
        expect: {unit: {stored: true, experience: 7}, spoils: {side: union, at: [3, 0]}}

  a-retreat-can-be-undone-but-not-the-attack-before-it:
    extends: raid
    steps:
      - do: [{move: unit, to: [6, 0]}, {attack: unit, target: enemy}, {move: unit, to: [5, 0]}, undo]
        refused: [undo]
        expect: {unit: {at: [6, 0], movement-left: 6, spent: false}}

  an-attack-leaves-nothing-to-redo:
    extends: raid
    steps:
      - do: [{move: unit, to: [6, 0]}, {move: other, to: [10, 0]}, undo, {attack: unit, target: enemy}]
        refused: [undo, redo]

  the-end-of-a-turn-leaves-nothing-to-undo-or-redo:
    extends: approach
    steps:
      - do: [{move: unit, to: [5, 0]}, {move: other, to: [10, 0]}, undo, end-turn]
        refused: [undo, redo]
