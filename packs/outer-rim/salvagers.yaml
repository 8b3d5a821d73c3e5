# yaml-language-server: $schema=../../schemas/fleet.json
factions:
  salvagers:
    name: Rim Salvagers
    description: They would sooner take a ship than sink it.
    colour: orange
    art: art/salvagers.svg
    multipliers: {structure: 1.2, shield-cost: 1.1}
    reserve-fraction: 0.2
    specials:
      cloak: {} # They have no cloaks, but this lets them scan for the enemy's.
      minefield: {}
    roster: [skiff, minelayer, tug, tender, corsair, relic]

weapons:
  mass-driver:
    description: Throws scrap, hard and not very straight.
    max-power: 4
    bands:
      short: {to: 5, damage: 4, to-hit: 1}
      medium: {to: 10, damage: 3, to-hit: 0}
      long: {to: 16, damage: 2, to-hit: -2}

  grapple:
    description: Does little harm, but drags in what it hits.
    max-power: 2
    bands:
      short: {to: 10, to-hit: 2}
    specials:
      tractor-beam: {}

hulls:
  skiff: {extends: frigate, description: A frigate made of three others., structure: 9, shield-cap: 3}
  minelayer: {extends: destroyer, description: An escort with racks in place of a magazine., points: 3, magazine: 0}
  tug: {extends: light-cruiser, description: All engine., points: 8, weight: 8, move-cost: 1.5, magazine: 0}
  tender:
    extends: light-cruiser
    description: A dockyard that follows the fleet.
    points: 7
    magazine: 0
    specials:
      repair-tender: {}
  corsair:
    extends: heavy-cruiser
    description: Carries more troops than guns.
    move-cost: 2
    turn-rate: 2
    magazine: 0
    assault: 8
    preferred-range: 2
    specials:
      boarding: {}

ships:
  skiff:
    hull: skiff
    art: art/skiff.svg
    mounts:
      turret: {weapon: mass-driver}
  minelayer:
    hull: minelayer
    art: art/minelayer.svg
    tags: [minelayer]
    mounts:
      turret: {weapon: mass-driver}
  tug:
    hull: tug
    art: art/tug.svg
    mounts:
      grapple: {weapon: grapple, faces: [1, 2, 3]}
      port-driver: {weapon: mass-driver, faces: [1, 2, 6]}
      starboard-driver: {weapon: mass-driver, faces: [2, 3, 4]}
  tender:
    hull: tender
    art: art/tender.svg
    mounts:
      turret: {weapon: mass-driver}
  corsair:
    hull: corsair
    art: art/corsair.svg
    mounts:
      grapple: {weapon: grapple, faces: [1, 2, 3]}
      bow-driver: {weapon: mass-driver, faces: [1, 2, 3]}
      port-driver: {weapon: mass-driver, faces: [1, 2, 6]}
      starboard-driver: {weapon: mass-driver, faces: [2, 3, 4]}
  relic:
    description: A heavy cruiser with a salvaged photonic cannon, which brings its special with it.
    hull: heavy-cruiser
    points: 10
    art: art/relic.svg
    mounts:
      turret: {weapon: mass-driver}
      cannon: {weapon: photonic-cannon, faces: [2]}

fleets:
  salvagers-52:
    faction: salvagers
    ships: {corsair: 1, tug: 2, tender: 1, minelayer: 2, skiff: 2}
