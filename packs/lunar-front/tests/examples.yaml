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
