# yaml-language-server: $schema=../../../schemas/ground.json
scenarios:
  rearguard:
    extends: two-gates
    name: Rearguard
    description: Two columns are coming, and you can beat them only one at a time.
    rules: {battle: {max-turns: 18}}
    sides:
      union:
        pieces:
          flight: {$delete: true}
          riders: {$delete: true}
          fast-tanks: {type: slagger, count: 2, near: [5, 3], experience: 2}
          veterans: {near: [5, 2]}
          second-launcher: {type: octopus, at: [4, 2]}
      xenon:
        pieces:
          $replace:
            north-tanks: {type: slagger, count: 3, near: [12, 2]}
            north-riders: {type: panther, at: [15, 2]}
            south-tanks: {type: grizzly, count: 2, near: [17, 10]}
            south-gun: {type: hadrian, at: [17, 8], experience: 2}
            south-company: {type: kilroy, at: [16, 8]}
    objectives:
      $replace:
        main: {text: Destroy the tanks of both columns., destroy: {pieces: [north-tanks, south-tanks]}}
    events:
      $replace:
        opening:
          when: {turn: 1}
          do:
            - {speaker: Quill, say: "The fast column has outrun the slow one by about three turns. That is all the advantage we have."}
        turn-about:
          when: {lost: {pieces: [north-tanks], count: 3}}
          do:
            - {speaker: Quill, say: "The north gate is quiet. Turn everything round."}
