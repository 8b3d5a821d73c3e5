# yaml-language-server: $schema=../../../schemas/ground.json
scenarios:
  walking-wounded:
    extends: foundry
    name: Walking wounded
    description: Every squad is under strength, and somebody must hold the line while the rest are mended.
    buildings:
      west-base: {owner: xenon}
      east-base: {owner: union}
      pattern-shop: {stored: {$replace: {}}}
      rolling-mill: {stored: {$replace: {}}}
      furnace: {owner: union}
      casting-hall: {owner: union}
    sides:
      union:
        pieces:
          $replace:
            veterans: {type: bison, count: 2, near: [11, 6]}
            north-tanks: {type: titan, count: 2, near: [13, 3], strength: 3, experience: 3}
            south-tanks: {type: grizzly, count: 2, near: [13, 9], strength: 3, experience: 3}
            gun: {type: hadrian, at: [14, 5], strength: 2, experience: 3}
            launcher: {type: octopus, at: [14, 8], strength: 2, experience: 3}
            scouts: {type: charlie, at: [12, 1], strength: 4}
            company: {type: kilroy, at: [12, 10], strength: 4}
      xenon:
        pieces:
          $replace:
            north-tanks: {type: titan, count: 2, near: [1, 4], experience: 1}
            south-tanks: {type: polar, count: 2, near: [1, 8], experience: 1}
            gun: {type: hadrian, at: [0, 6], experience: 1}
            north-party: {type: charlie, at: [1, 2]}
            south-party: {type: charlie, at: [1, 10]}
            road-tank: {type: slagger, at: [2, 6], experience: 1}
    objectives:
      $replace:
        main: {text: "Take the base in the west, or destroy every Xenon unit."}
    events:
      $replace:
        opening:
          when: {turn: 1}
          do:
            - {speaker: Dacosta, say: "The furnace is still warm. One turn to get in and one to get out, and keep their infantry from the doors meanwhile."}
