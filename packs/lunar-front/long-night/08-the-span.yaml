# yaml-language-server: $schema=../../../schemas/ground.json
scenarios:
  the-span:
    extends: no-bridge
    name: The span
    description: Hold a bank with your back to a rift until the bridge is built, and then get off it.
    rules: {battle: {max-turns: 14}, victory: {elimination: false}}
    buildings:
      east-base: {owner: union, decisive: false}
      east-works: {owner: xenon}
      island: {owner: union, stored: {$replace: {}}}
    sides:
      union:
        pieces:
          $replace:
            veterans: {type: bison, count: 2, near: [12, 5]}
            north-tank: {type: polar, at: [12, 3], experience: 1}
            south-tank: {type: polar, at: [12, 7], experience: 1}
            flak: {type: seeker, at: [11, 6], experience: 1}
            island-gun: {type: hadrian, at: [8, 2], experience: 1}
            buses: {type: mule, count: 3, near: [10, 5]}
      xenon:
        pieces:
          $replace:
            north-tanks: {type: bison, count: 2, near: [16, 1], experience: 2}
            south-tanks: {type: bison, count: 2, near: [16, 8]}
    objectives:
      $replace:
        main: {text: Bring two of the three Mules to the west base., escort: {pieces: [buses], at: [1, 5], within: 1, count: 2}}
    events:
      $replace:
        first-span:
          when: {turn: 2}
          do:
            - {speaker: Dacosta, say: "First span down. Two more, at two turns each, and asking will not make it quicker."}
            - change-terrain: {type: bridge, cells: [[7, 5]]}
        pressure:
          when: {turn: 3}
          do:
            - reinforce: {side: xenon, pieces: {second-wave: {type: titan, count: 2, near: [16, 5]}}}
        second-span:
          when: {turn: 4}
          do:
            - change-terrain: {type: bridge, cells: [[8, 5]]}
        third-span:
          when: {turn: 6}
          do:
            - {speaker: Dacosta, say: "It is a bridge. It is not a good one. Go."}
            - change-terrain: {type: bridge, cells: [[9, 5]]}
            - reinforce: {side: xenon, pieces: {third-wave: {type: rabbit, count: 2, near: [16, 5]}}}
