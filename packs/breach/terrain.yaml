# yaml-language-server: $schema=../../schemas/ground.json

chassis:
  foot: {default-cost: 1, climb-cost: 1, max-climb: 1}
  climber: {extends: foot, max-climb: 2, description: It needs no stairs.}

terrain:
  floor:
    symbol: "."
    colour: "#767d88"
    art: art/floor.svg
  rubble:
    symbol: ","
    description: Slow going, and a little shelter.
    colour: "#767d88"
    art: art/rubble.svg
    costs: {foot: 2}
    defence: 10
  wall:
    symbol: "#"
    description: Nothing passes it. Its corner is cover.
    colour: "#3a4254"
    art: art/wall.svg
    costs: {foot: 0}
    blocks-sight: true
    blocks-fire: true
    cover: 40
  partition:
    extends: wall
    symbol: "="
    description: A wall that a charge can bring down.
    colour: "#7a5238"
    art: art/partition.svg
  glass:
    symbol: "+"
    description: It stops a shot, and hides nothing. A charge shatters it.
    colour: "#767d88"
    art: art/glass.svg
    costs: {foot: 0}
    blocks-fire: true
  crate:
    symbol: c
    description: Shots pass over it, at half their force for whoever is behind it.
    colour: "#767d88"
    art: art/crate.svg
    costs: {foot: 0}
    cover: 50
  stairs:
    symbol: s
    description: Half way up to a roof.
    colour: "#9b9a94"
    art: art/stairs.svg
    height: 1
  roof:
    symbol: R
    description: High ground. Those in the street cannot see across it.
    colour: "#c2b79d"
    art: art/roof.svg
    height: 2
  smoke:
    symbol: "%"
    description: Nothing is seen or shot across it, until it clears.
    colour: "#b9c0c9"
    art: art/smoke.svg
    joins: {as: patch, over: [floor]}
    defence: 40
    blocks-sight: true
    blocks-fire: true
    specials: {clearing: {}}
  console:
    symbol: T
    description: Whoever ends a move on an enemy's console wins.
    colour: "#767d88"
    art: art/console.svg
    building: true
    decisive: true
    sight: 2
