# yaml-language-server: $schema=../../../schemas/ground.json
scenarios:
  midnight:
    extends: noon
    name: Midnight
    description: An assault from the air. Shoot the transports, and leave their escort for later.
    rules: {battle: {max-turns: 12}}
    sides:
      union:
        pieces:
          heavy-tank: {$delete: true}
          gun: {$delete: true}
          rear-flak: {type: hawkeye}
          fighters: {type: falcon, count: 2, near: [1, 3], experience: 1}
      xenon:
        pieces:
          raiders: {count: 3, experience: 3}
          tanks: {$delete: true}
          scouts: {aboard: north-lifter, at: {$delete: true}}
          north-lifter: {type: pelican, at: [15, 0]}
          road-lifter: {type: pelican, at: [15, 4]}
          south-lifter: {type: pelican, at: [15, 9]}
          road-tank: {type: titan, aboard: road-lifter, experience: 3}
          south-tank: {type: grizzly, aboard: south-lifter, experience: 3}
    objectives:
      $replace:
        main: {text: Keep your base for 12 turns., survive: {side: union, turns: 12}}
        lifters: {text: Shoot down three Pelicans., optional: true, destroy: {side: xenon, type: pelican, count: 3}}
    events:
      $replace:
        opening:
          when: {turn: 1}
          do:
            - {speaker: Quill, say: "Three lifters, low and heavy. A Titan in the air is the easiest Titan that you will ever meet."}
        second-lift:
          when: {turn: 2}
          do:
            - {speaker: Quill, say: "A second lift, from the north and the south at once."}
            - reinforce:
                side: xenon
                pieces:
                  late-north-lifter: {type: pelican, near: [12, 0]}
                  late-south-lifter: {type: pelican, near: [12, 10]}
                  late-tank: {type: titan, aboard: late-north-lifter, experience: 3}
                  late-company: {type: kilroy, aboard: late-south-lifter}
                  escort: {type: hunter, near: [15, 5], experience: 3}
