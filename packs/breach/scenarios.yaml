# yaml-language-server: $schema=../../schemas/ground.json

scenarios:
  loading-bay:
    name: Loading Bay
    description: Four against four among the crates. Start here.
    objective: Put the other squad out of action.
    tutorial:
      title: How to fight
      steps:
        - Fighters take turns one by one, in the order shown above the map. Each moves once, and then fires or uses something.
        - A crate or a corner beside you is cover against shots from that direction. Go round an enemy's cover, or throw a grenade.
        - With nobody to shoot at, choose Overwatch. The first enemy to move in range is fired on.
    grid: square
    rows: |
      . . . . # . . . . c . . . . .
      . . . . # . c . . . . . c . .
      . . c . . . . . . # . . . . .
      . . . . . c . . . # . . . . .
      . . # . . . . c . . . . # . .
      . . . . . # . . . c . . . . .
      . . . . . # . . . . . . c . .
      . . c . . . . . c . # . . . .
      . . . . . c . . . . # . . . .
    sides:
      wardens:
        name: Warden
        faction: wardens
        pieces:
          scout: {type: scout, at: [0, 1]}
          medic: {type: medic, at: [0, 4]}
          trooper: {type: trooper, at: [1, 5]}
          breacher: {type: breacher, at: [1, 3]}
      wreckers:
        name: Wrecker
        faction: wreckers
        pieces:
          scout: {type: scout, at: [14, 7]}
          medic: {type: medic, at: [14, 4]}
          trooper: {type: trooper, at: [13, 3]}
          breacher: {type: breacher, at: [13, 5]}

  rooftops:
    name: Rooftops
    description: Five against five, for the roof that overlooks the whole yard.
    tutorial:
      title: High ground
      steps:
        - Stairs lead up to the roofs. Only a scout climbs without them.
        - From above you hit harder and are harder to hit, until a breacher throws you off.
    grid: square
    rows: |
      . . . . . . . . . . . c . . . . .
      . . s R R . . c . . . . . . c . .
      . . . R R . . . . . . # # . . . .
      . . . . . . c . s . . . . . . . .
      . . c . . . . R R R . . c . . . .
      . . . . # . . R R R . . # . . . .
      . . . . c . . R R R . . . . c . .
      . . . . . . . . s . c . . . . . .
      . . . . # # . . . . . . R R . . .
      . . c . . . . . . c . . R R s . .
      . . . . . c . . . . . . . . . . .
    sides:
      wardens:
        name: Warden
        faction: wardens
        pieces:
          scout: {type: scout, at: [0, 8]}
          medic: {type: medic, at: [0, 5]}
          trooper: {type: trooper, at: [1, 4], specials: {plate: {}}}
          breacher: {type: breacher, at: [1, 6], specials: {stimulant: {}}}
          marksman: {type: marksman, at: [0, 2], specials: {scope: {}}}
      wreckers:
        name: Wrecker
        faction: wreckers
        pieces:
          scout: {type: scout, at: [16, 2]}
          medic: {type: medic, at: [16, 5]}
          trooper: {type: trooper, at: [15, 6], specials: {plate: {}}}
          breacher: {type: breacher, at: [15, 4], specials: {stimulant: {}}}
          marksman: {type: marksman, at: [16, 8], specials: {scope: {}}}
    objectives:
      wardens-hold: {text: Hold the middle roof for 4 turns., side: wardens, hold: {at: [8, 5], within: 1, turns: 4}}
      wreckers-hold: {text: Hold the middle roof for 4 turns., side: wreckers, hold: {at: [8, 5], within: 1, turns: 4}}

  blackout:
    name: Blackout
    description: The Wardens raid a dark pump house, and see only what is in their line of sight.
    objective: The Wreckers need 10 quiet turns at the console to wreck the pumps. The Wardens must reach it first.
    tutorial:
      title: In the dark
      steps:
        - Walls hide what is behind them, and glass does not. A move stops when an enemy comes into sight.
        - The doors are watched. A breacher's charge opens a brown wall or a window, and leaves time to fire.
    rules: {fog: {enabled: true}}
    grid: square
    rows: |
      . . . . . . . . . . . . . . . . . . .
      . . . . c . . # # + + # # = = # # # .
      . . # . . . . # . . . . # . . . . # .
      . . # . . . . . . . c . # . c . . # .
      . . # . . c . # . . . . . . . . . = .
      . . . . . . . = . . . . + . . . T # .
      . . # . . . . = . c . . # . c . . = .
      . . # . c . . # . . . . = . . . . # .
      . . . . . . . # # . # # # # . # # # .
      . . . . . . . . . . . . . . . . . . .
      . . . . . . . . . . . c . . . . . . .
    buildings:
      console: {at: [16, 5], owner: wreckers}
    sides:
      wardens:
        name: Warden
        faction: wardens
        pieces:
          scout: {type: scout, at: [1, 7], specials: {cloak: {}}}
          medic: {type: medic, at: [0, 3]}
          trooper: {type: trooper, count: 2, near: [1, 3], specials: {plate: {}}}
          breacher: {type: breacher, at: [1, 6]}
      wreckers:
        name: Wrecker
        faction: wreckers
        pieces:
          scout: {type: scout, at: [14, 7]}
          medic: {type: medic, at: [16, 7]}
          trooper: {type: trooper, count: 2, near: [11, 3]}
          breacher: {type: breacher, at: [15, 5]}
          marksman: {type: marksman, at: [15, 3]}
    objectives:
      raid:
        text: Reach the console, in the east room.
        side: wardens
        hold: {at: [16, 5], turns: 0}
      guard:
        text: Keep the Wardens away from the console for 10 turns in a row.
        side: wreckers
        hold: {at: [16, 5], within: 3, turns: 10}
