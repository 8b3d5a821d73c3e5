# yaml-language-server: $schema=../../../schemas/ground.json
scenarios:
  on-foot:
    extends: the-gap
    name: On foot
    description: With no tanks at all, fight from the mountains, where a Kilroy is the equal of one.
    rules: {battle: {max-turns: 20}}
    buildings:
      west-base: {owner: xenon}
      east-base: {owner: union}
      west-works:
        owner: {$delete: true}
        stored:
          charged-tanks: {type: polar, count: 2}
    sides:
      union:
        pieces:
          $replace:
            north-companies: {type: kilroy, count: 3, near: [8, 2], experience: 2}
            south-companies: {type: kilroy, count: 3, near: [8, 8], experience: 2}
            north-scouts: {type: charlie, count: 2, near: [8, 0]}
            south-scouts: {type: charlie, at: [9, 10]}
      xenon:
        player: tactical
        pieces:
          $replace:
            gap-tanks: {type: bison, count: 3, near: [5, 5], specials: {guard: {within: 3}}}
            reserve: {type: titan, count: 2, near: [3, 5], specials: {guard: {within: 3}}}
            sentries: {type: kilroy, at: [1, 5], specials: {guard: {within: 0}}}
    objectives:
      $replace:
        main: {text: "Take the base in the west, or destroy every Xenon unit."}
        workshop: {text: "Take the factory, where two Polars are on charge.", optional: true, hold: {at: [2, 3], turns: 0}}
    events:
      $replace:
        opening:
          when: {turn: 1}
          do:
            - {speaker: Quill, say: "I have been issued with a rifle, Colonel. I mention it so that you know how things stand."}
        tanks-again:
          when: {met: workshop}
          do:
            - {speaker: Dacosta, say: "Full cells, both of them, and a charger that will do for the rest."}
