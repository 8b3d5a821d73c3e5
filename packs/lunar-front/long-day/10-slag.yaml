# yaml-language-server: $schema=../../../schemas/ground.json
scenarios:
  slag:
    name: Slag
    description: Fast units wear down heavy ones by never being where the blow falls.
    rows: |
      w w . . . . . w w w . . . . . w w
      w . . . . w . . w . . . . . . . w
      . . . . w M w . . . . w . . . . .
      . . . . w w w . . . w M w . . . .
      . . . . . . . - - - w w w . . . .
      . B - - - - - w w w - - - - - B .
      . . . . . . . w M w . . . . . . .
      . . . w . . . . w . . . . w . . .
      . . w M w . . . . . . . w M w . .
      w . w w w . . . . . . . w w w . w
      w w . . . . . w w w . . . . . . w
    rules: {battle: {max-turns: 18}}
    buildings:
      west-base: {at: [1, 5], owner: union}
      east-base: {at: [15, 5], owner: xenon}
    sides:
      union:
        faction: union
        pieces:
          veterans: {type: bison, count: 2, near: [2, 5]}
          north-buggy: {type: lynx, at: [3, 3], experience: 2}
          middle-buggy: {type: lynx, at: [3, 4], experience: 2}
          south-buggy: {type: lynx, at: [3, 6], experience: 2}
          north-tank: {type: slagger, at: [4, 4], experience: 2}
          south-tank: {type: slagger, at: [4, 6], experience: 2}
          rear-buggy: {type: lynx, at: [2, 4], experience: 2}
      xenon:
        faction: xenon
        player: classic
        pieces:
          north-column: {type: grizzly, count: 2, near: [13, 2]}
          road-column: {type: polar, count: 2, near: [13, 5]}
          south-column: {type: grizzly, count: 2, near: [11, 8]}
          companies: {type: kilroy, count: 2, near: [14, 6]}
    objectives:
      main: {text: Destroy the Heavy Brigade., destroy: {side: xenon}}
    events:
      opening:
        when: {turn: 1}
        do:
          - {speaker: Dacosta, say: "Thirty years of furnace waste. A heavy tank spends most of a turn climbing one hex of it. Keep a heap between you and them."}
      half-way:
        when: {lost: {side: xenon, count: 3}}
        do:
          - {speaker: Tarn, say: "Six hundred of us ran out of air while Earth debated the cost. Ask your engineer who read out the names."}
          - {speaker: Dacosta, say: "I did. It does not make him right."}
