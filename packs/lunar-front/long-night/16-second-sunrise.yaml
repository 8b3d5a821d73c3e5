# yaml-language-server: $schema=../../../schemas/ground.json
scenarios:
  second-sunrise:
    extends: sunrise
    name: Second sunrise
    description: Hold the ridge until the attack is spent, and then leave it and go for Tarn.
    rules: {battle: {max-turns: 16}}
    variables: {rescued: false}
    terrain:
      field-workshop: {type: factory, at: [2, 2]}
      north-wreck: {type: waste, at: [7, 2]}
      south-wreck: {type: waste, at: [7, 5]}
    buildings:
      field-workshop: {at: [2, 2], owner: union}
      east-base: {decisive: false}
    sides:
      union:
        pieces:
          pike: {$delete: true}
          veterans: {type: bison, count: 3, near: [4, 4]}
          left-tank: {type: titan, at: [4, 2], experience: 3}
          right-tank: {type: titan, at: [4, 6], experience: 3}
          scouts: {type: kilroy}
          signallers: {type: seeker, experience: 3}
          guns: {type: hadrian, count: 2, near: [1, 3], experience: 3}
          rear-tank: {type: polar, at: [3, 3], experience: 3}
      xenon:
        player: tactical
        pieces:
          patrol: {type: titan, at: [10, 4]}
          second-patrol: {type: titan}
          watch: {type: kilroy, at: [10, 2], specials: {$replace: {}}}
          tarn: {type: giant, at: [11, 3], name: Marshal Tarn, experience: 4, specials: {guard: {within: 1}}}
          launcher: {type: octopus, at: [12, 3]}
          garrison: {$delete: true}
          north-tank: {type: slagger, at: [11, 1]}
          south-tank: {type: slagger, at: [11, 6]}
    objectives:
      $replace:
        main: {text: Stop Tarn's Giant before sunrise., destroy: {pieces: [tarn]}}
    events:
      $replace:
        opening:
          when: {turn: 1}
          do:
            - {speaker: Tarn, say: "If they leave, there is no Xenon, and six hundred people died for a mine. I cannot let the ships go."}
        last-reserve:
          when: {turn: 4}
          do:
            - {speaker: Quill, say: "That is everything he has. There is nothing behind it but him."}
            - reinforce:
                side: xenon
                pieces:
                  last-tanks: {type: grizzly, count: 2, near: [12, 5]}
                  last-flight: {type: eagle, near: [12, 0]}
        debt-paid:
          when: {turn: 5}
          if: {rescued: true}
          do:
            - {speaker: Quill, say: "The crews from the bridge have given up their seats and gone back to their tank."}
            - reinforce: {side: union, pieces: {stragglers: {type: polar, experience: 4, near: [0, 4]}}}
        first-light:
          when: {turn: 13}
          do:
            - {speaker: Dacosta, say: "There is light on the peaks. Four more turns, and then the ships must go, Giant or no Giant."}
