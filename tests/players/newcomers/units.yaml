chassis:
  hover: {description: Skims any ground., default-cost: 1}

units:
  skimmer:
    description: A thin-skinned tank that crosses everything, and runs after it fires.
    extends: bison
    chassis: hover
    defence: 15
    move-after-attack: true
  mortar:
    description: Infantry that fires from afar and takes buildings.
    extends: kilroy
    range-ground-min: 2
    range-ground-max: 3
  standard:
    description: A weak tank, beside which its friends hit harder.
    extends: lenet
    attack-ground: 20
    specials: {aura: {radius: 1, attack: 40}}

scenarios:
  $all:
    - $where: {tags: {$has: unseen}}
      sides:
        union: &newcomers
          pieces:
            skimmer: {type: skimmer}
            mortar: {type: mortar}
            standard: {type: standard}
        xenon: *newcomers
