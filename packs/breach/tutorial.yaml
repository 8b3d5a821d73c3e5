# yaml-language-server: $schema=../../schemas/ground.json
scenarios:
  drill-yard:
    name: Drill yard
    description: Take cover, read the odds, and get round an enemy's crate.
    grid: square
    rows: |
      . . . . . . . . . . #
      . . . c . . . . . . #
      . . . . . . . c . . .
      . . . c . . . . . . #
      . . . . . . . . . . #
    sides:
      wardens:
        name: Warden
        faction: wardens
        pieces:
          trooper: {type: trooper, at: [0, 1]}
          breacher: {type: breacher, at: [0, 3]}
      wreckers:
        name: Wrecker
        faction: wreckers
        pieces:
          lookout: {type: marksman, at: [8, 2], specials: {guard: {}}}
    objectives:
      lookout: {text: Put the lookout out of action., destroy: {side: wreckers}}
    events:
      cover:
        when: {turn: 1}
        do:
          - {speaker: Sergeant, say: "One lookout, with a long rifle. Nobody stands in the open."}
          - {point: "Fighters act one by one, and the trooper is first. Click the square behind the crate.", at: [2, 1]}
      fire:
        when: {enters: {side: wardens, at: [3, 2], within: 1}}
        do: [{point: "Click the lookout to read the odds, and again to fire. Its crate stops half of a shot.", to: {side: wreckers}}]
      flank:
        when: {turn: 2}
        do: [{point: "Cover faces one way. Go round the crate, or have the trooper throw a grenade.", to: {side: wreckers}}]
