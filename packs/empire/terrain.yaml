# yaml-language-server: $schema=../../schemas/ground.json
fields:
  chassis:
    never-attacks:
      type: array
      items: {type: string, x-ref: terrain}
      default: []
      description: Terrain on which it cannot attack a unit.
    built-beside: {type: string, x-ref: terrain, description: Only a city next to this terrain builds such units.}

chassis:
  land: {never-attacks: [sea]}
  sea: {built-beside: sea}
  air: {domain: air, default-cost: 1}
  missile: {extends: air, description: It cannot fly over an enemy's city. To step toward one is to attack it.}

# Nothing is unloaded in this game: a passenger leaves by its own step.
terrain:
  land:
    symbol: "."
    colour: "#74a857"
    art: art/land.svg
    joins: {as: patch, over: [sea], edge: "#ead9a0"}
    costs: {land: 1}
    unload: no
  sea:
    symbol: "~"
    colour: "#1c5870"
    art: art/sea.svg
    costs: {sea: 1}
    one-of: [sea]
    unload: no
  city:
    symbol: C
    colour: "#c9c2ae"
    art: art/city.svg
    joins: {over: [sea, land]}
    building: true
    costs: {land: 1, sea: 1}
    owners-only: [land, sea]
    no-enemies: [missile]
    halts: [air]
    unload: no
    specials:
      production: {first: army}
