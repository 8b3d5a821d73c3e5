# yaml-language-server: $schema=../../../schemas/ground.json
scenarios:
  our-wall:
    extends: front-door
    name: Our wall
    description: A mine never fires, but it lends its armour to whoever fights beside it.
    rules: {battle: {max-turns: 14}}
    buildings:
      west-base: {owner: xenon}
      west-works: {owner: xenon}
      east-base: {owner: union}
      east-works: {owner: union}
      control-room: {owner: union, stored: {spare-tanks: {$delete: true}}}
    sides:
      union:
        pieces:
          $replace:
            veterans: {type: bison, count: 2, near: [13, 5]}
            north-mine: {type: trigger, at: [9, 4]}
            south-mine: {type: trigger, at: [9, 6]}
            gate-tanks: {type: polar, count: 2, near: [12, 5]}
            truck: {type: mule, at: [12, 2]}
            launcher: {type: octopus, at: [14, 6], experience: 2}
            company: {type: kilroy, at: [12, 4]}
      xenon:
        pieces:
          $replace:
            van: {type: titan, count: 3, near: [4, 5], experience: 2}
            rams: {type: grizzly, count: 2, near: [2, 5], experience: 2}
            gun: {type: hadrian, at: [2, 4], experience: 2}
            north-climbers: {type: charlie, count: 2, near: [5, 1]}
            south-climbers: {type: charlie, at: [5, 9]}
    objectives:
      $replace:
        main: {text: Keep your base for 14 turns., survive: {side: union, turns: 14}}
    events:
      $replace:
        opening:
          when: {turn: 1}
          do:
            - {speaker: Dacosta, say: "I could arm only two. The Atlas in the north factory still works, and the Mule will tow it wherever you like."}
        second-wave:
          when: {turn: 4}
          do:
            - {speaker: Quill, say: "More of them on the road, and riders behind, waiting for a hole."}
            - reinforce:
                side: xenon
                pieces:
                  second-tanks: {type: slagger, count: 3, near: [0, 5], experience: 2}
                  riders: {type: panther, near: [0, 6]}
