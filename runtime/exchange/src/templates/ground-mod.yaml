# Every .yaml file in this folder is read, so arrange them as you like.
# After an edit, `sandtable check` finds mistakes and `sandtable run my-battle` fights.

units:
  my-unit: # a plain id makes a new entry
    name: Workshop
    description: A fighting unit that mends the friends beside it.
    extends: FIGHTER # it starts as a copy of this one
    FIGURE
    specials:
      field-repairs: {}

  CAPTURER: # a whole id changes the game's own entry, in every battle
    move: {$add: 1}

specials:
  field-repairs: # a rule of your own, in Lua
    script: scripts/field-repairs.lua
    params:
      amount: {type: integer, default: 1, minimum: 0, description: Strength that each friend gets back in a turn}
    state: {mended: 0}

scenarios:
  my-battle:
    grid: GRID
    # One symbol for each cell:
    #   LEGEND
    rows: |
      ROWS
    buildings:
      blue-base: {at: [1, 1], owner: blue}
      red-base: {at: [7, 3], owner: red}
    sides:
      blue:
        colour: blue
        pieces: # `at` is a column and a row, from [0, 0] at the top left
          workshop: {type: my-unit, at: [2, 2]}
          escort: {type: VETERAN, at: [2, 1]}
          scouts: {type: CAPTURER, at: [1, 2]}
      red:
        colour: red
        pieces:
          vanguard: {type: VETERAN, at: [6, 2]}
          flank: {type: FIGHTER, at: [6, 3]}
          guards: {type: CAPTURER, at: [7, 2]}
