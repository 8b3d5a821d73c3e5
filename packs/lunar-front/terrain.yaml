# yaml-language-server: $schema=../../schemas/ground.json
chassis:
  foot: {description: Goes anywhere on the ground.}
  wheels: {description: Needs roads to be fast.}
  treads: {description: Crosses all but mountains and valleys.}
  air: {description: Flies over everything., domain: air, default-cost: 1}

terrain:
  plain:
    name: Plain
    description: Open dust. Slow for wheels.
    symbol: "."
    colour: "#8b8c9e"
    art: art/plain.svg
    defence: 5
    costs: {foot: 1, wheels: 2, treads: 1, air: 1}
    unload: "yes"
  road:
    name: Road
    description: Quick for everything, and no cover.
    symbol: "-"
    colour: "#c2bba8"
    art: art/road.svg
    joins: {as: path, over: [plain]}
    defence: 0
    costs: {foot: 1, wheels: 1, treads: 1, air: 1}
    unload: "yes"
  bridge:
    name: Bridge
    description: A road over a valley.
    symbol: "="
    colour: "#cdb48a"
    art: art/bridge.svg
    joins: {as: path, over: [plain, valley], with: [road]}
    defence: 0
    costs: {foot: 1, wheels: 1, treads: 1, air: 1}
    unload: "yes"
  hill:
    name: Hill
    description: Good cover. Slow for treads, and very slow for wheels.
    symbol: "h"
    colour: "#a99f88"
    art: art/hill.svg
    joins: {as: patch, over: [plain], edge: "#989390"}
    defence: 20
    costs: {foot: 1, wheels: 4, treads: 2, air: 1}
    unload: "no"
  waste:
    name: Wasteland
    description: Broken rock that wheels cannot cross.
    symbol: "w"
    colour: "#926f60"
    art: art/waste.svg
    joins: {as: patch, over: [plain], edge: "#8d7d80"}
    defence: 30
    costs: {foot: 2, treads: 3, air: 1}
    unload: "no"
  mountain:
    name: Mountain
    description: The best cover, for infantry alone.
    symbol: "M"
    colour: "#696583"
    art: art/mountain.svg
    joins: {as: patch, over: [plain], edge: "#7a7892"}
    defence: 40
    costs: {foot: 2, air: 1}
    unload: "no"
  valley:
    name: Valley
    description: A rift. Infantry climbs into it with the last of its move.
    symbol: "v"
    colour: "#272b47"
    art: art/valley.svg
    joins: {as: patch, over: [plain], edge: "#555873"}
    defence: 0
    costs: {foot: 1, air: 1}
    takes-all: [foot]
    unload: "no"
  factory:
    name: Factory
    description: Stores and repairs its owner's units. Infantry takes it with all that is inside.
    symbol: "F"
    colour: "#5fb3b3"
    art: art/factory.svg
    joins: {over: [plain, road]}
    defence: 0
    costs: {foot: 1, wheels: 1, treads: 1, air: 1}
    unload: if-owned
    building: true
    stores: true
    repairs: true
    guarded: true
    capture-experience: 4
  base:
    name: Base
    description: A side that loses its base loses the battle.
    symbol: "B"
    colour: "#e3e3ea"
    art: art/base.svg
    joins: {over: [plain, road]}
    defence: 35
    costs: {foot: 1, wheels: 1, treads: 1, air: 1}
    unload: "no"
    building: true
    decisive: true
