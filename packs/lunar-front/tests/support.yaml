# yaml-language-server: $schema=../../../schemas/ground-tests.json
# The enemy stands at [2, 2], and the unit north of it. The hexes [1, 1] and [3, 1] touch both;
# [2, 0], [1, 0] and [3, 0] touch only the unit; [1, 2], [3, 2] and [2, 3] touch only the enemy.
tests:
  melee:
    extends: square
    sides:
      union: {pieces: {unit: {type: bison, at: [2, 1]}}}
      xenon: {pieces: {enemy: {type: bison, at: [2, 2]}}}

  friends-beside-the-target-add-to-the-attack-summed-and-then-divided:
    extends: melee
    sides:
      union:
        pieces:
          gun: {type: hadrian, at: [1, 2], strength: 3, experience: 8}
          tank: {type: lenet, at: [1, 1], strength: 3}
          fighter: {type: falcon, at: [3, 1]}
          behind: {type: giant, at: [2, 0]}
    steps:
      - set: {unit: {strength: 4}, tank: {spent: true}}
        do: [{attack: unit, target: enemy}]
        # (135 + 135 + 0) / 8
        expect: {events: {attack: {attack-support: 33, attack: 83}}, gun: {spent: false, experience: 8}}

  support-against-an-aircraft-uses-the-attack-on-aircraft:
    extends: melee
    sides:
      union: {pieces: {unit: {type: seeker}, missiles: {type: hawkeye, at: [1, 1], strength: 2}, tank: {type: giant, at: [2, 0]}}}
      xenon: {pieces: {enemy: {type: eagle}}}
    steps:
      - do: [{attack: unit, target: enemy}]
        expect: {events: {attack: {attack-support: 10, attack: 75}}}

  enemies-beside-the-attacker-add-to-the-defence-by-the-attackers-strength:
    extends: melee
    terrain: {cover: {type: waste, at: [2, 0]}}
    sides: {xenon: {pieces: {guard: {type: lenet, at: [2, 0], strength: 5}, behind: {type: giant, at: [2, 3]}}}}
    steps:
      - set: {unit: {strength: 4}}
        do: [{attack: unit, target: enemy}]
        # 150 / 8. The attacker is between two enemies, and none the worse.
        expect: {events: {attack: {defence-support: 18, defence: 58, counterattack: 50, attack: 50, attacker-defence: 40}}}

  pincer:
    extends: melee
    sides: {union: {pieces: {mine: {type: trigger, at: [2, 3]}}}}

  two-units-on-opposite-sides-halve-the-defender:
    extends: pincer
    steps:
      - do: [{attack: unit, target: enemy}]
        expect: {events: {attack: {surrounded: true, counterattack: 25, defence: 20}}}

  one-open-hex-breaks-a-surround:
    extends: pincer
    steps:
      - set: {mine: {at: [1, 2]}}
        do: [{attack: unit, target: enemy}]
        expect: {events: {attack: {surrounded: false, counterattack: 50, defence: 40}}}

  a-friend-of-the-defender-does-not-break-a-surround:
    extends: pincer
    sides: {xenon: {pieces: {guard: {type: bison, at: [3, 2]}}}}
    steps:
      - do: [{attack: unit, target: enemy}]
        expect: {events: {attack: {surrounded: true}}}

  a-unit-at-the-edge-is-never-surrounded:
    extends: pincer
    steps:
      - set: {unit: {at: [0, 1]}, enemy: {at: [0, 2]}, mine: {at: [0, 3]}}
        do: [{attack: unit, target: enemy}]
        expect: {events: {attack: {surrounded: false}}}

  figures-are-capped-only-after-they-are-halved:
    extends: pincer
    terrain: {cover: {type: hill, at: [2, 2]}}
    sides:
      union: {pieces: {unit: {type: giant}, tank: {type: bison, at: [1, 2]}}}
      xenon: {pieces: {enemy: {type: giant}, guard: {type: polar, at: [2, 0]}}}
    steps:
      - do: [{attack: unit, target: enemy}]
        # 90 + 25, and (80 + 20 + 30) / 2
        expect: {events: {attack: {attack: 100, defence: 65, counterattack: 45}}}

  a-defence-of-a-hundred-stops-everything:
    extends: melee
    terrain: {cover: {type: waste, at: [2, 2]}}
    sides: {xenon: {pieces: {enemy: {type: trigger, strength: 1}}}}
    steps:
      - dice: {attack: 40}
        do: [{attack: unit, target: enemy}]
        expect: {events: {attack: {defence: 100, volley: 0}}, enemy: {strength: 1}}

  fire-from-afar-has-no-support-no-surround-and-no-reply:
    extends: pincer
    sides:
      union: {pieces: {gun: {type: hadrian, at: [2, 0]}}}
      xenon: {pieces: {enemy: {type: hadrian}, guard: {type: polar, at: [1, 0]}}}
    steps:
      - dice: {attack: 10}
        do: [{attack: gun, target: enemy}]
        expect:
          events: {attack: {attack: 45, defence: 30, surrounded: false, answered: false}}
          gun: {strength: 8, experience: 1}
          enemy: {strength: 6, experience: 1}
