# yaml-language-server: $schema=../../schemas/fleet.json
terrain:
  scrapyard:
    description: Old wrecks, which slow a ship and spoil the aim of shots into them or out.
    colour: "#8a6f55"
    art: art/scrapyard.svg
    joins: {as: patch}
    radius: 1
    move-cost-multiplier: 1.5
    to-hit: -1

scenarios:
  salvage-rights:
    description: Earth comes to clear an old battlefield, and finds it claimed.
    terrain:
      north-yard: {type: scrapyard, at: [4, -5]}
      south-yard: {type: scrapyard, at: [0, 4]}
    sides:
      earth: {fleet: earth-plain-52}
      rim: {fleet: salvagers-52}
