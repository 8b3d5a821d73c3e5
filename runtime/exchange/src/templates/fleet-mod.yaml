# Every .yaml file in this folder is read, so arrange them as you like.
# After an edit, `sandtable check` finds mistakes and `sandtable run my-battle` fights.

weapons:
  my-weapon: # a plain id makes a new entry
    name: tuned gun
    extends: WEAPON # it starts as a copy of this one
    bands:
      short: {damage: {$add: 2}}

ships:
  my-ship:
    name: prototype
    extends: SHIP
    structure: 30 # a ship may set any field of its hull
    mounts:
      MOUNT: {weapon: my-weapon}
    specials:
      damage-control: {}

specials:
  damage-control: # a rule of your own, in Lua
    script: scripts/damage-control.lua
    params:
      amount: {type: integer, default: 2, minimum: 0, description: Structure mended each turn}
    state: {mended: 0}

scenarios:
  my-battle:
    sides:
      blue:
        pieces:
          prototype: {type: my-ship}
      red:
        colour: red
        pieces:
          rival: {type: SHIP, count: 2}

# To change one of the game's own entries, put its whole id under its section, as in
#   WEAPON: {spread: 3}
