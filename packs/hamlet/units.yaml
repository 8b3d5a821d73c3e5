# yaml-language-server: $schema=../../schemas/ground.json
fields:
  units:
    price: {type: integer, minimum: 0, default: 0, description: "What it costs to recruit, in gold. A hall offers the units of its side's roster that have the tag `levy`."}

factions:
  vale:
    name: The Vale
    description: Farmers and their knights, who fight best by day.
    colour: blue
    roster: [spearmen, archers, riders, herbalists, knights, rangers]
    specials: {feast: {}}
  fen:
    name: The Fen
    description: What lives in the marshes, and comes out at night.
    colour: red
    roster: [trolls, stingers, wolves, witches, ogres, stalkers]
    specials: {marsh-gas: {}}

units:
  band: {abstract: true, class: infantry, chassis: foot, move: 4, strength: 10, captures: true}

  spearmen:
    extends: band
    description: Cheap and steady. Their spears stop wolves, and their mail turns teeth and knives.
    art: art/spearmen.svg
    tags: [vale, levy]
    price: 12
    value: 72
    defence: 15
    attacks:
      spear: {attack-ground: 32, tags: [pierce]}
      hatchet: {attack-ground: 30, tags: [blade]}
    specials: {mail: {}, promotion: {into: [knights, rangers]}}
  archers:
    extends: band
    description: They shoot from two hexes away, where only another bow or a spell can answer.
    art: art/archers.svg
    tags: [vale, levy]
    price: 12
    value: 72
    attacks:
      bow: {attack-ground: 30, range-min: 2, tags: [pierce]}
      knife: {attack-ground: 16, tags: [blade]}
    specials: {promotion: {into: [rangers]}}
  riders:
    extends: band
    class: cavalry
    description: The first to reach a village. The lance is only for charging, so they answer with the sword.
    art: art/riders.svg
    tags: [vale, levy]
    price: 16
    value: 96
    chassis: hooves
    move: 6
    defence: 10
    attacks:
      lance: {attack-ground: 40, tags: [pierce], never-answers: true}
      sword: {attack-ground: 30, tags: [blade]}
    specials: {beast: {}, promotion: {into: [knights]}}
  herbalists:
    extends: band
    class: healer
    description: They tend the bands beside them, and throw pots of burning pitch, which trolls dread.
    art: art/herbalists.svg
    tags: [vale, levy]
    price: 13
    value: 78
    attacks:
      fire-pot: {attack-ground: 23, range-min: 2, tags: [fire]}
      staff: {attack-ground: 14, tags: [blunt]}
    specials: {healer: {}, promotion: {into: [rangers]}}
  knights:
    extends: band
    class: cavalry
    description: Veterans in mail, on horseback.
    art: art/knights.svg
    tags: [vale]
    value: 170
    chassis: hooves
    move: 6
    strength: 13
    defence: 20
    attacks:
      lance: {attack-ground: 42, tags: [pierce], never-answers: true}
      sword: {attack-ground: 34, tags: [blade]}
    specials: {mail: {}, beast: {}}
  rangers:
    extends: band
    description: Veterans who carry an arrow for every enemy, and know their herbs.
    art: art/rangers.svg
    tags: [vale]
    value: 160
    move: 5
    strength: 13
    defence: 10
    attacks:
      longbow: {attack-ground: 28, range-min: 2, range-max: 3, tags: [pierce]}
      fire-arrow: {attack-ground: 24, range-min: 2, tags: [fire]}
      sword: {attack-ground: 24, tags: [blade]}
    specials: {healer: {}}

  trolls:
    extends: band
    description: Their clubs crush mail. Arrows barely get through their bark, but it burns.
    art: art/trolls.svg
    tags: [fen, levy]
    price: 16
    value: 96
    chassis: waders
    strength: 12
    defence: 10
    attacks:
      club: {attack-ground: 24, tags: [blunt]}
      stone: {attack-ground: 10, range-min: 2, tags: [blunt], never-answers: true}
    specials: {bark: {}, promotion: {into: [ogres]}}
  stingers:
    extends: band
    description: Their darts do little at once, and leave a band sick for three turns.
    art: art/stingers.svg
    tags: [fen, levy]
    price: 12
    value: 72
    chassis: waders
    attacks:
      dart: {attack-ground: 19, range-min: 2, tags: [pierce, poison]}
      knife: {attack-ground: 20, tags: [blade]}
    specials: {venom: {}, promotion: {into: [stalkers]}}
  wolves:
    extends: band
    class: beast
    description: Quick and cheap. They fall on archers, and should keep away from spears.
    art: art/wolves.svg
    tags: [fen, levy]
    price: 12
    value: 72
    move: 6
    defence: 5
    attacks:
      bite: {attack-ground: 34, tags: [blade]}
      nip: {attack-ground: 15, tags: [blade], unanswered: true, never-answers: true}
    specials: {beast: {}, promotion: {into: [stalkers, ogres]}}
  witches:
    extends: band
    class: healer
    description: They tend the bands beside them, and set the air alight.
    art: art/witches.svg
    tags: [fen, levy]
    price: 13
    value: 78
    chassis: waders
    attacks:
      marsh-light: {attack-ground: 24, range-min: 2, tags: [fire]}
      broom: {attack-ground: 12, tags: [blunt]}
    specials: {healer: {}, promotion: {into: [stalkers]}}
  ogres:
    extends: band
    description: The biggest things in the Fen.
    art: art/ogres.svg
    tags: [fen]
    value: 170
    chassis: waders
    strength: 16
    defence: 15
    attacks:
      tree-trunk: {attack-ground: 30, tags: [blunt]}
      boulder: {attack-ground: 16, range-min: 2, tags: [blunt]}
    specials: {bark: {}}
  stalkers:
    extends: band
    description: Veterans who slip between enemies, with poison on every edge.
    art: art/stalkers.svg
    tags: [fen]
    value: 160
    chassis: waders
    move: 6
    strength: 13
    defence: 10
    ignores-zones: true
    attacks:
      sickle: {attack-ground: 32, tags: [blade, poison]}
      dart: {attack-ground: 22, range-min: 2, tags: [pierce, poison]}
    specials: {venom: {}}
