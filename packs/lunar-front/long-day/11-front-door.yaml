# yaml-language-server: $schema=../../../schemas/ground.json
scenarios:
  front-door:
    name: The front door
    description: The gate is mined and under a siege gun. Infantry can climb round it.
    rows: |
      M h . . . . . h M M h . . . . h M M
      h . . . . . . h M M . F . . . . h M
      . . . h . . . . M M . - . . . . . h
      . . . . . . h . M M . - . . h . . .
      . . . . . . . . . h . - . . . . . .
      . B - - - - - - - - - - - - - - B .
      . - . . . . . . . h . . . . - . . .
      . F . . . . h . M M h . . . - . . .
      . . . w . . . h M M h . h . F . . h
      h . w w w . . h M M M h . . . . h M
      M h . w . . h M M M M h . . . h M M
    rules: {battle: {max-turns: 17}}
    buildings:
      west-base: {at: [1, 5], owner: union}
      west-works: {at: [1, 7], owner: union}
      east-base: {at: [16, 5], owner: xenon}
      east-works: {at: [14, 8], owner: xenon}
      control-room:
        at: [11, 1]
        stored:
          spare-gun: {type: atlas}
          spare-tanks: {type: slagger, count: 2}
    sides:
      union:
        faction: union
        pieces:
          veterans: {type: bison, count: 2, near: [3, 5]}
          heavy-tanks: {type: grizzly, count: 2, near: [4, 4]}
          gun: {type: hadrian, at: [2, 5]}
          climbers: {type: charlie, at: [5, 0]}
          second-climbers: {type: charlie, at: [5, 1]}
          company: {type: kilroy, at: [4, 2]}
      xenon:
        faction: xenon
        player: classic
        pieces:
          north-mine: {type: trigger, at: [9, 4]}
          road-mine: {type: trigger, at: [9, 5]}
          south-mine: {type: trigger, at: [9, 6]}
          siege-gun: {type: atlas, at: [12, 8], experience: 2}
          gate-tanks: {type: polar, count: 2, near: [11, 6], experience: 3, specials: {guard: {within: 3}}}
          reserve: {type: bison, count: 2, near: [14, 5], experience: 2, specials: {guard: {within: 4}}}
          launcher: {type: octopus, at: [13, 6], experience: 2, specials: {guard: {within: 3}}}
          sentries: {type: kilroy, at: [16, 5], specials: {guard: {within: 0}}}
          north-patrol: {type: bison, at: [14, 2], experience: 2, specials: {guard: {within: 4}}}
    objectives:
      main: {text: "Take the Xenon base, or destroy every Xenon unit."}
      controls: {text: "Take the north factory, to disarm the mines.", optional: true, hold: {at: [11, 1], turns: 0}}
    events:
      opening:
        when: {turn: 1}
        do:
          - {speaker: Dacosta, say: "The Atlas reaches six hexes. The north end of the ridge is further than that. Nobody thought that anyone would walk."}
      disarmed:
        when: {met: controls}
        do:
          - {speaker: Dacosta, say: "Third cabinet, bottom row, the yellow key. There. The gate is open."}
          - remove: {side: xenon, type: trigger}
