# Every .yaml file in this folder is read, so arrange them as you like.
# After an edit, `sandtable check` finds mistakes and `sandtable run my-battle` fights.

units:
  my-unit: # a plain id makes a new entry
    name: prototype
    extends: UNIT # it starts as a copy of this one
    attack-ground: {$add: 10}
    strength: 8
    specials:
      field-repairs: {}

ROSTERspecials:
  field-repairs: # a rule of your own, in Lua
    script: scripts/field-repairs.lua
    params:
      amount: {type: integer, default: 1, minimum: 0, description: Strength mended each turn}

scenarios:
  my-battle:
    name: my battle
    extends: SCENARIO
    sides:
      SIDE:
        pieces:
          prototype: {type: my-unit}

# To change one of the game's own entries, put its whole id under its section, as in
#   UNIT: {move: 9}
