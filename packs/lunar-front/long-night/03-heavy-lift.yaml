# yaml-language-server: $schema=../../../schemas/ground.json
scenarios:
  heavy-lift:
    extends: giants
    name: Heavy lift
    description: A Giant crawls two hexes a turn, and a Pelican carries it nine.
    # With its usual caution, `tactical` will not fly into the flak on Hard.
    rules: {battle: {max-turns: 12}, players: {tactical: {caution: 72}}}
    terrain:
      north-crater: {type: waste, at: [10, 4]}
      road-crater: {type: waste, at: [10, 5]}
    sides:
      union:
        pieces:
          veterans: {$delete: true}
          escorts: {type: bison, count: 2, near: [5, 5]}
          north-tank: {$delete: true}
          south-tank: {$delete: true}
          launchers: {$delete: true}
          siege-gun: {$delete: true}
          north-giant: {type: giant, at: [3, 3]}
          south-giant: {type: giant, at: [3, 7]}
          north-lifter: {type: pelican, at: [3, 2]}
          south-lifter: {type: pelican, at: [3, 8]}
          buggy: {$delete: true}
      xenon:
        player: tactical
        pieces:
          giants: {$delete: true}
          north-escort: {at: [15, 2], specials: {guard: {within: 3}}}
          south-escort: {type: slagger, at: [15, 8], specials: {guard: {within: 3}}}
          company: {type: kilroy, specials: {guard: {within: 3}}}
          road-tank: {type: polar, at: [11, 5], specials: {guard: {within: 2}}}
          north-gun: {type: atlas, at: [16, 2]}
          south-gun: {type: atlas, at: [16, 8]}
          north-flak: {type: seeker, at: [14, 3], specials: {guard: {within: 4}}}
          south-flak: {type: seeker, at: [14, 7], specials: {guard: {within: 4}}}
    objectives:
      $replace:
        main: {text: Destroy both siege guns., destroy: {pieces: [north-gun, south-gun]}}
    events:
      $replace:
        opening:
          when: {turn: 1}
          do:
            - {speaker: Dacosta, say: "Two Giants out of the wrecks of three. The Pelicans are not rated for the weight, but I wrote the rating."}
        one-gun:
          when: {lost: {side: xenon, type: atlas}}
          do:
            - {speaker: Quill, say: "One gun gone. If that Giant has further than a few hexes to go, pick it up again."}
