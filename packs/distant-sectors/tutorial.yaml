# yaml-language-server: $schema=../../schemas/fleet.json
scenarios:
  shakedown:
    name: Shakedown
    description: Move a squadron, choose a target, and plan a turn by hand.
    map: open-space
    sides:
      earth:
        faction: earth
        pieces:
          cruiser: {type: earth-light-cruiser, at: [-14, 0], facing: 0}
          escort: {type: earth-destroyer, at: [-16, 2], facing: 0}
      zandrax:
        faction: zandrax
        pieces:
          picket: {type: zandrax-destroyer, at: [16, 0], facing: 3, specials: {guard: {}}}
    objectives:
      station: {text: Bring a ship to the marked hexes., reach: {at: [-7, 0], within: 1}}
      picket: {text: Destroy the raider., destroy: {pieces: [picket]}}
      friends: {text: Destroy the corvettes., destroy: {pieces: [raider]}, hidden: true}
    events:
      move:
        when: {turn: 1}
        do:
          - {speaker: Imre, say: "A raider is lying out there with its drive cold. A good day to learn the ship, Captain."}
          - {point: "Press All ships, click the marked hex, and press End turn. They go there in formation.", at: [-7, 0], button: all}
      close:
        when: {met: station}
        do:
          - point: Click the raider to make it your target, and press Close in. A standing order lasts, so then just end turns.
            to: {side: zandrax}
      hit:
        when: {damaged: {pieces: [picket]}}
        do:
          - point: Select one ship. Its forecast says what it can do to each enemy, and each to it. Shields run on the power that is left.
            to: {pieces: [cruiser]}
      more:
        when: {lost: {pieces: [picket]}}
        do:
          - reinforce: {side: zandrax, pieces: {raider: {type: zandrax-corvette, count: 2, at: [20, -8], facing: 4}}}
          - objective: {friends: open}
          - {speaker: Imre, say: "It had friends. Two corvettes, and all their guns are in the bow."}
          - point: "To fly a ship by hand, select it and click a blue hex for each round. In a round with no move, it fires. Hint shows a plan."
            button: hint
