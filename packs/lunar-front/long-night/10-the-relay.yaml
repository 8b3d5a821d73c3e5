# yaml-language-server: $schema=../../../schemas/ground.json
scenarios:
  the-relay:
    extends: the-engineer
    name: The relay
    description: One force must last and the other must hurry, and you command both.
    rules: {battle: {max-turns: 14}}
    terrain:
      dugout: {type: waste, at: [16, 2]}
      fallen-dish: {type: mountain, at: [17, 2]}
      fallen-mast: {type: mountain, at: [15, 1]}
      west-bank: {type: hill, at: [15, 2]}
      south-bank: {type: hill, at: [16, 3]}
    sides:
      union:
        pieces:
          dacosta: {type: kilroy, at: [16, 2], name: Dacosta's party, specials: {guard: {within: 0}}}
          second-tank: {type: slagger}
          lead-tank: {type: slagger}
          west-picket: {type: polar, at: [15, 2], specials: {guard: {within: 0}}}
          south-picket: {type: polar, at: [16, 3], specials: {guard: {within: 0}}}
      xenon:
        player: tactical
        pieces:
          north-launcher: {$delete: true}
          south-launcher: {at: [14, 7], experience: 2, specials: {$replace: {}}}
          roadblock: {at: [8, 6], experience: 4}
          screen: {at: [7, 3], experience: 4, specials: {guard: {within: 3}}}
          south-tank: {at: [12, 6], experience: 2, specials: {$replace: {}}}
          company: {at: [12, 2], experience: 4, specials: {$replace: {}}}
          besiegers: {type: titan, count: 2, near: [11, 7], experience: 4}
          station-tank: {$delete: true}
    objectives:
      $replace:
        main: {text: Break the siege., destroy: {pieces: [besiegers, south-tank, south-launcher, company]}}
        dacosta: {text: Dacosta must not be lost., survive: {pieces: [dacosta]}}
    events:
      $replace:
        opening:
          when: {turn: 1}
          do:
            - {speaker: Dacosta, say: "The message has gone, and the ships will be warm for us. The dish has since fallen on the truck. Do come."}
        pressed:
          when: {lost: {pieces: [west-picket, south-picket]}}
          do:
            - {speaker: Dacosta, say: "I can read the numbers on their hulls, Colonel."}
