# yaml-language-server: $schema=../../schemas/fleet.json
studies:
  distant-sectors:factions:
    band: {min: 0.4, max: 0.6}
