# yaml-language-server: $schema=../../schemas/fleet.json
specials:
  raider:
    description: A computer player that charges the nearest enemy, and keeps nothing back for shields.
    script: scripts/raider.lua
    attaches-to: [factions]
    params:
      range: {type: integer, default: 3, minimum: 1, maximum: 50, description: The range that it closes to}
      dash: {type: number, default: 0.6, minimum: 0, maximum: 1, description: The share of its power that it will spend on moving}
