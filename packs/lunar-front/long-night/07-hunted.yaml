# yaml-language-server: $schema=../../../schemas/ground.json
scenarios:
  hunted:
    extends: slag
    name: Hunted
    description: Now you are the slow ones. Keep closed up, and step towards whatever stings you.
    rules: {battle: {max-turns: 14}, fog: {enabled: true}}
    buildings:
      east-base: {owner: union, decisive: false}
      west-base: {decisive: false}
    sides:
      union:
        pieces:
          $replace:
            veterans: {type: bison, count: 2, near: [14, 5]}
            column: {type: polar, count: 4, near: [15, 5], experience: 2}
      xenon:
        pieces:
          $replace:
            north-buggies: {type: lynx, count: 2, near: [8, 2]}
            south-buggies: {type: lynx, count: 2, near: [7, 8]}
            raiders: {type: rabbit, count: 2, near: [4, 5]}
            fast-tank: {type: slagger, at: [2, 4]}
    objectives:
      $replace:
        main: {text: Bring three of the four Polars to the west base., escort: {pieces: [column], at: [1, 5], within: 1, count: 3}}
    events:
      $replace:
        opening:
          when: {turn: 1}
          do:
            - {speaker: Quill, say: "Engines, somewhere among the heaps. They were watching when we did this to them."}
        stung:
          when: {damaged: {pieces: [column], below: 60}}
          do:
            - {speaker: Quill, say: "Put the hurt one in the middle. A Polar with one machine left still counts, if it arrives."}
