# yaml-language-server: $schema=../../../schemas/ground-tests.json
tests:
  a-grizzly-on-a-hill-attacks-a-polar:
    rows: |
      . . . .
      . h . .
      . . . .
    sides:
      union: {pieces: {grizzly: {type: grizzly, at: [1, 1], experience: 2}}}
      xenon: {pieces: {polar: {type: polar, at: [1, 2], strength: 6}}}
    steps:
      - dice: {attack: 13, counterattack: 7}
        do: [{attack: grizzly, target: polar}]
        expect:
          events:
            attack: {attack: 70, attacker-defence: 70, counterattack: 60, defence: 65, volley: 208, counter-volley: 108}
            damage: {dealt: 270, taken: 75}
          grizzly: {strength: 7, experience: 3}
          polar: {strength: 3, experience: 1}

  a-bison-attacks-a-surrounded-titan:
    extends: square
    terrain: {cover: {type: waste, at: [2, 2]}}
    sides:
      union: {pieces: {bison: {type: bison, at: [2, 1], strength: 5}, lenet: {type: lenet, at: [2, 3], strength: 7}}}
      xenon: {pieces: {titan: {type: titan, at: [2, 2], experience: 4}, seeker: {type: seeker, at: [2, 0], strength: 6}}}
    steps:
      - dice: {attack: 10, counterattack: 15}
        do: [{attack: bison, target: titan}]
        expect:
          events:
            attack: {attack-support: 31, defence-support: 18, attack: 81, attacker-defence: 40, counterattack: 30, defence: 49}
            damage: {dealt: 205, taken: 276}
          bison: {strength: 2}
          titan: {strength: 6}

  an-octopus-shells-a-loaded-mule:
    rows: ". . . ."
    sides:
      union: {pieces: {octopus: {type: octopus, at: [0, 0], strength: 7, experience: 5}}}
      xenon: {pieces: {mule: {type: mule, at: [3, 0], strength: 6}, kilroy: {type: kilroy, aboard: mule}}}
    steps:
      - dice: {attack: 6}
        do: [{attack: octopus, target: mule}]
        expect:
          events: {attack: {attack: 60, defence: 15, volley: 497, answered: false}, damage: {dealt: 298}}
          mule: {strength: 3}
          kilroy: {strength: 3}
