# yaml-language-server: $schema=../../../schemas/ground.json
scenarios:
  stop-thief:
    extends: ore-road
    name: Stop thief
    description: You cannot catch a Panther, so be standing where it has to go.
    rules: {battle: {max-turns: 12}}
    terrain:
      cleared-fall: {type: road, at: [13, 7]}
    buildings:
      west-base: {decisive: false}
    sides:
      union:
        pieces:
          $replace:
            tanks: {type: bison, count: 3, near: [3, 5]}
            gate-tank: {type: polar, at: [3, 6]}
            buggies: {type: lynx, count: 2, near: [2, 4]}
            gun: {type: hadrian, at: [2, 7]}
      xenon:
        player: tactical
        pieces:
          $replace:
            north-riders: {type: panther, count: 2, near: [17, 2]}
            south-riders: {type: panther, count: 2, near: [17, 7]}
            north-buggies: {type: rabbit, count: 2, near: [15, 1]}
            south-tanks: {type: slagger, count: 2, near: [15, 6]}
    objectives:
      $replace:
        main: {text: Destroy three of the four Panthers., destroy: {pieces: [north-riders, south-riders], count: 3}}
        slip-by:
          side: xenon
          text: Get two Panthers past the west base.
          escort: {pieces: [north-riders, south-riders], at: [0, 7], within: 1, count: 2}
    events:
      $replace:
        opening:
          when: {turn: 1}
          do:
            - {speaker: Quill, say: "They have cleared the rockfall, so it is both roads. One rider we could deal with at the ships. Two we could not."}
