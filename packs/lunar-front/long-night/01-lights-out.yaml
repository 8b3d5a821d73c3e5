# yaml-language-server: $schema=../../../schemas/ground.json
scenarios:
  lights-out:
    extends: the-sling
    name: Lights out
    description: In the dark, a gun can fire only at what somebody else can see.
    rules: {battle: {max-turns: 26}, fog: {enabled: true}}
    terrain:
      fallen-rail: {type: waste, at: [20, 6]}
      fallen-muzzle: {type: waste, at: [21, 6]}
    buildings:
      west-base: {owner: xenon}
      north-works: {owner: xenon}
      south-works: {owner: xenon}
      east-base: {owner: union}
      north-power: {owner: union}
      south-power: {owner: union}
      railhead: {owner: union, stored: {$replace: {}}}
    sides:
      union:
        pieces:
          $replace:
            veterans: {type: bison, count: 2, near: [14, 6]}
            heavy-tanks: {type: titan, count: 2, near: [13, 5]}
            spotters: {type: rabbit, count: 2, near: [12, 6]}
            guns: {type: hadrian, count: 3, near: [16, 6]}
            scouts: {type: charlie, at: [14, 8]}
            riders: {type: panther, at: [15, 4]}
      xenon:
        pieces:
          $replace:
            north-bridge: {type: polar, at: [6, 2], experience: 3, specials: {guard: {within: 2}}}
            middle-bridge: {type: polar, at: [7, 6], experience: 3, specials: {guard: {within: 2}}}
            south-bridge: {type: polar, at: [6, 10], experience: 3, specials: {guard: {within: 2}}}
            prowlers: {type: slagger, count: 2, near: [4, 6], experience: 4}
            launcher: {type: octopus, at: [5, 5], experience: 3, specials: {guard: {within: 3}}}
            sentries: {type: kilroy, at: [1, 6], specials: {guard: {within: 0}}}
    objectives:
      $replace:
        main: {text: "Take the base in the west, or destroy every Xenon unit."}
    events:
      $replace:
        opening:
          when: {turn: 1}
          do:
            - {speaker: Quill, say: "Two hexes, Colonel: that is as far as a headlamp goes. I would not trust yesterday's map for the rest."}
        contact:
          when: {enters: {side: union, at: [8, 6], within: 1}}
          do:
            - {speaker: Tarn, say: "You have had your day. We have lived through four hundred of these nights."}
