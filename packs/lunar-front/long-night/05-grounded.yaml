# yaml-language-server: $schema=../../../schemas/ground.json
scenarios:
  grounded:
    extends: clear-skies
    name: Grounded
    description: With no aircraft of your own, advance under missiles that take turns to move.
    rules: {battle: {max-turns: 24}}
    buildings:
      west-base: {owner: xenon}
      west-works: {owner: xenon}
      east-base: {owner: union}
      north-field: {owner: union}
      south-field: {owner: union}
    sides:
      union:
        pieces:
          $replace:
            tanks: {type: titan, count: 3, near: [14, 5], experience: 4}
            missiles: {type: hawkeye, count: 3, near: [16, 5], experience: 4}
            flak: {type: seeker, count: 2, near: [15, 6], experience: 4}
            gun: {type: hadrian, at: [17, 4], experience: 4}
            scouts: {type: charlie, at: [16, 7]}
            riders: {type: panther, at: [16, 3]}
      xenon:
        pieces:
          fighters: {type: hunter, count: 1, near: [1, 3]}
          bombers: {near: [1, 7], experience: 1}
          missiles: {$delete: true}
          tanks: {count: 2, near: [5, 5]}
          company: {at: [2, 5]}
    objectives:
      $replace:
        main: {text: "Take the airfield's base, or destroy every Xenon unit."}
    events:
      $replace:
        opening:
          when: {turn: 1}
          do:
            - {speaker: Quill, say: "A Hawkeye cannot hit what is right on top of it. Keep each where another can."}
        hunter-down:
          when: {lost: {side: xenon, type: hunter}}
          do:
            - {speaker: Quill, say: "That was their Hunter. The miners are cheering on every channel that I need."}
