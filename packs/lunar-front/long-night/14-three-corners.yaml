# yaml-language-server: $schema=../../../schemas/ground.json
scenarios:
  three-corners:
    extends: finders-keepers
    name: Three corners
    description: Two enemies want what you want, and they hate each other too.
    rules: {battle: {max-turns: 18}}
    buildings:
      west-depot: {owner: union, stored: {$replace: {}}}
      north-depot: {stored: {north-prize: {count: 1}}}
      east-depot: {owner: xenon, stored: {$replace: {}}}
    sides:
      union:
        pieces:
          veterans: {count: 2}
          tank: {type: titan, at: [2, 5]}
          truck: {at: [1, 7]}
          walkers: {type: kilroy}
          gun: {type: hadrian, at: [0, 6]}
      xenon:
        player: tactical
        pieces:
          north-tank: {type: titan, at: [13, 2], experience: 3}
          south-tank: {type: titan, experience: 2}
          launcher: {type: octopus, at: [15, 3], experience: 2}
          rear-tank: {type: grizzly, experience: 2}
          reserve: {type: titan, at: [15, 5], experience: 3}
          light-tanks: {type: slagger, experience: 2}
      deserters:
        name: Deserters
        colour: gold
        player: classic
        pieces:
          tanks: {type: grizzly, count: 3, near: [9, 2], specials: {guard: {within: 4}}}
          gun: {type: hadrian, at: [8, 1], specials: {guard: {within: 2}}}
    objectives:
      $replace:
        main: {text: "Take the north factory, and keep it for three turns.", hold: {at: [7, 1], turns: 3}}
    events:
      $replace:
        opening:
          when: {turn: 1}
          do:
            - {speaker: Deserter, say: "This is our air. We are done with Tarn and we never cared for you. Anyone who comes near gets the same."}
        quarrel:
          when: {lost: {side: deserters}}
          do:
            - {speaker: Quill, say: "The deserters are starting to go. Whoever is freshest when they break will have the place."}
