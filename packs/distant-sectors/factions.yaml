# yaml-language-server: $schema=../../schemas/fleet.json
fields:
  factions:
    scan-range-against:
      type: integer
      default: 0
      description: How many hexes further a scan finds this faction's cloaked ships.
    cloaked-hulls:
      type: array
      items: {x-ref: hulls}
      x-drops-deleted: true
      default: []
      description: The hulls that this faction fits with a cloak.
    cloaked-types:
      type: array
      items: {x-ref: ships}
      x-drops-deleted: true
      default: []
      description: The ships that this faction fits with a cloak, whatever their hulls.
  scenarios:
    cloaked-ships:
      type: array
      items: {x-ref: ships}
      x-drops-deleted: true
      default: []
      description: The ships that have a cloak in this scenario, whatever their faction fits.

factions:
  earth:
    name: Earth Federation
    description: Cheap shields and long lasers that cover every side.
    code: EAR
    colour: blue
    art: art/earth.svg
    multipliers: {structure: 0.95, shield-cost: 0.85, move-cost: 1}
    reserve-fraction: 0.45
    scan-range-against: 0
    specials:
      cloak: {}
    roster:
      - earth-frigate
      - earth-destroyer
      - earth-missile-destroyer
      - earth-light-cruiser
      - earth-heavy-cruiser
      - earth-battleship
      - earth-gunstar-battlecruiser

  vraygon:
    name: Vraygon Star Realm
    description: Thick, slow hulls that fight broadside on.
    code: VRA
    colour: gold
    art: art/vraygon.svg
    multipliers: {structure: 1.8, shield-cost: 1.4, move-cost: 1.25}
    reserve-fraction: 0.5
    scan-range-against: 6
    specials:
      cloak: {}
    roster:
      - vraygon-frigate
      - vraygon-destroyer
      - vraygon-missile-destroyer
      - vraygon-light-cruiser
      - vraygon-heavy-cruiser
      - vraygon-battleship
      - vraygon-monitor

  zandrax:
    name: Zandrax Horde
    description: Fast and tough, with poor shields and nearly every gun in the bow.
    code: ZAN
    colour: red
    art: art/zandrax.svg
    multipliers: {structure: 1.2, shield-cost: 1.35, move-cost: 0.8}
    reserve-fraction: 0
    scan-range-against: 0
    specials:
      cloak: {}
      emergency-burst: {}
    roster:
      - zandrax-corvette
      - zandrax-frigate
      - zandrax-destroyer
      - zandrax-missile-destroyer
      - zandrax-light-cruiser
      - zandrax-heavy-cruiser
      - zandrax-battleship
      - zandrax-wall-ship

  krelath:
    name: Krelath Empire
    description: Fast ships with short-ranged blasters and plasma, and little astern.
    code: KRE
    colour: green
    art: art/krelath.svg
    multipliers: {structure: 0.95, shield-cost: 0.95, move-cost: 0.78}
    reserve-fraction: 0.07
    scan-range-against: 0
    specials:
      cloak: {}
      warp-jump: {}
    roster:
      - krelath-frigate
      - krelath-destroyer
      - krelath-missile-destroyer
      - krelath-strike-cruiser
      - krelath-light-cruiser
      - krelath-heavy-cruiser
      - krelath-battleship
      - krelath-carrier
