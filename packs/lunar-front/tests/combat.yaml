# yaml-language-server: $schema=../../../schemas/ground-tests.json
tests:
  # On a road, one Bison hits another for 50 * 60 / 100 = 30, so a whole squad's volley is 240.
  duel:
    extends: road
    sides:
      union: {pieces: {unit: {type: bison, at: [1, 0]}, friend: {type: bison, at: [9, 0]}}}
      xenon: {pieces: {enemy: {type: bison, at: [2, 0]}, reserve: {type: bison, at: [11, 0]}}}

  both-units-fire-at-full-strength-and-each-has-its-own-roll:
    extends: duel
    steps:
      - dice: {attack: [20], counterattack: [5]}
        do: [{attack: unit, target: enemy}]
        expect:
          events: {attack: {volley: 240, counter-volley: 240}, damage: {dealt: 480, taken: 120}}
          unit: {strength: 7, experience: 1}
          enemy: {strength: 3, experience: 1}

  only-an-enemy-in-the-field-can-be-attacked:
    extends: road
    rows: "- - - F"
    buildings: {works: {at: [3, 0], owner: xenon, stored: {spare: {type: bison}}}}
    sides:
      union: {pieces: {gun: {type: hadrian, at: [0, 0]}, friend: {type: bison, at: [2, 0]}}}
      xenon: {pieces: {truck: {type: mule, at: [1, 0]}, squad: {type: charlie, aboard: truck}}}
    steps:
      - refused: [{attack: gun, target: friend}, {attack: gun, target: spare}, {attack: friend, target: squad}]
      - do: [{attack: friend, target: truck}]

  a-tank-cannot-fire-at-an-aircraft-even-in-reply:
    extends: duel
    sides: {xenon: {pieces: {enemy: {type: eagle}}}}
    steps:
      - refused: [{attack: unit, target: enemy}]
      - do: [end-turn, {attack: enemy, target: unit}]
        expect: {events: {attack: {attack: 70, answered: false}}, enemy: {strength: 8}}

  the-lynx-fires-at-the-ground-from-two-hexes-and-at-the-air-from-one:
    extends: duel
    sides: {union: {pieces: {unit: {type: lynx}}}, xenon: {pieces: {plane: {type: eagle, at: [3, 0]}}}}
    steps:
      - set: {reserve: {at: [4, 0]}}
        refused: [{attack: unit, target: enemy}, {attack: unit, target: plane}, {attack: unit, target: reserve}]
      - set: {plane: {at: [0, 0]}, enemy: {at: [3, 0]}}
        forecast: {attack: unit, target: plane}
        expect: {forecast: {figures: {attack: 10, counterattack: 70}}}
      - forecast: {attack: unit, target: enemy}
        expect: {forecast: {figures: {attack: 40, answered: false}}}

  artillery-does-not-reply-to-a-neighbour:
    extends: duel
    sides: {xenon: {pieces: {enemy: {type: octopus}}}}
    steps:
      - do: [{attack: unit, target: enemy}]
        expect: {events: {attack: {answered: false}}, unit: {strength: 8}}

  a-spent-unit-replies-to-every-attack-even-the-one-that-destroys-it:
    extends: duel
    steps:
      - set: {friend: {at: [3, 0]}, enemy: {spent: true}}
        dice: {attack: [2, 40], counterattack: [10, 10]}
        do: [{attack: unit, target: enemy}, {attack: friend, target: enemy}]
        expect: {enemy: {alive: false}, unit: {strength: 6}, friend: {strength: 6}}

  terrain-shelters-both-ground-units:
    extends: duel
    rows: "- w B - - - - - - - - -"
    steps:
      - do: [{attack: unit, target: enemy}]
        expect: {events: {attack: {attacker-defence: 70, defence: 75, volley: 96, counter-volley: 120}}}

  terrain-does-not-shelter-aircraft:
    extends: duel
    rows: "- M M - - - - - - - - -"
    sides: {union: {pieces: {unit: {type: eagle}}}, xenon: {pieces: {enemy: {type: charlie}}}}
    steps:
      - do: [{attack: unit, target: enemy}]
        expect: {events: {attack: {attacker-defence: 30, defence: 44}}}

  a-squad-shrugs-off-fifty-damage:
    extends: duel
    steps:
      - set: {unit: {strength: 1}, enemy: {strength: 2}}
        dice: {attack: 15, counterattack: 2}
        do: [{attack: unit, target: enemy}]
        expect: {events: {damage: {dealt: 45, taken: 12}}, enemy: {strength: 2}}

  any-damage-destroys-a-last-machine-and-both-units-can-die:
    extends: duel
    steps:
      - set: {unit: {strength: 1}, enemy: {strength: 1}}
        dice: {attack: 2, counterattack: 2}
        do: [{attack: unit, target: enemy}]
        expect: {events: {damage: {dealt: 6, taken: 6}}, unit: {alive: false}, enemy: {alive: false}}

  a-defender-that-loses-nothing-gains-two-experience:
    extends: duel
    steps:
      - dice: {attack: 2, counterattack: 10}
        do: [{attack: unit, target: enemy}]
        expect: {unit: {strength: 6, experience: 0}, enemy: {strength: 8, experience: 2}}

  an-attacker-that-destroys-gains-two-experience-up-to-eight:
    extends: duel
    steps:
      - set: {friend: {at: [10, 0], experience: 7}}
        dice: {attack: 40, counterattack: 2}
        do: [{attack: unit, target: enemy}, {attack: friend, target: reserve}]
        expect: {unit: {experience: 2}, friend: {experience: 8}, sides: {xenon: {units: 0}}}

  destroying-the-attacker-earns-nothing-extra:
    extends: duel
    steps:
      - dice: {attack: 10, counterattack: 40}
        do: [{attack: unit, target: enemy}]
        expect: {unit: {alive: false}, enemy: {strength: 6, experience: 1}}

  experience-never-helps-defence:
    extends: duel
    steps:
      - set: {enemy: {experience: 8}}
        do: [{attack: unit, target: enemy}]
        expect: {events: {attack: {volley: 240, counter-volley: 480}}}
