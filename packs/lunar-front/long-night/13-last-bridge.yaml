# yaml-language-server: $schema=../../../schemas/ground.json
scenarios:
  last-bridge:
    extends: far-bank
    name: The last bridge
    description: The bridge is mined, and some of your own are still on the wrong side of it.
    rules: {battle: {max-turns: 14}}
    variables: {rescued: false}
    buildings:
      east-base: {decisive: false}
    sides:
      union:
        pieces:
          moss: {$delete: true}
          light-tank: {type: titan}
          scouts: {type: seeker}
          stragglers: {type: polar, count: 2, near: [10, 8], strength: 5, experience: 4}
          second-gun: {type: octopus, at: [3, 3]}
      xenon:
        player: tactical
        pieces:
          $replace:
            van: {type: slagger, count: 2, near: [14, 2], experience: 1}
            heavy-tank: {type: titan, at: [14, 4], experience: 1}
            guns: {type: hadrian, count: 2, near: [14, 5], experience: 1}
            companies: {type: kilroy, count: 2, near: [12, 1]}
            riders: {type: panther, at: [14, 0]}
    objectives:
      $replace:
        main: {text: Keep your base for 14 turns., survive: {side: union, turns: 14}}
        stragglers:
          text: Bring one of the stragglers to your base.
          optional: true
          escort: {pieces: [stragglers], at: [1, 4], within: 2, count: 1}
    events:
      $replace:
        decision:
          when: {turn: 1}
          do:
            - speaker: Dacosta
              ask: The charges are laid. I can fire them now, or set the clock for turn 6. Once it is set I cannot stop it.
              answers:
                wait: {text: Set the clock. We wait for them.}
                fire: {text: Fire them now.}
        fired:
          when: {answer: fire}
          do:
            - {speaker: Quill, say: "I have told them to surrender. They said that they understood."}
            - remove: {pieces: [stragglers]}
            - change-terrain: {type: valley, cells: [[7, 4]]}
            - objective: {stragglers: failed}
        clock:
          when: {turn: 6}
          do:
            - change-terrain: {type: valley, cells: [[7, 4]]}
            - {speaker: Quill, say: "With the bridge gone they are bringing up lifters."}
            - reinforce:
                side: xenon
                pieces:
                  north-lifter: {type: pelican, near: [14, 1]}
                  south-lifter: {type: pelican, near: [14, 7]}
                  lifted-tank: {type: grizzly, aboard: north-lifter, experience: 1}
                  lifted-scouts: {type: charlie, aboard: south-lifter}
        home:
          when: {met: stragglers}
          do:
            - {speaker: Quill, say: "They are in. They say that they owe you one, and that they mean to pay it."}
            - set: {rescued: true}
