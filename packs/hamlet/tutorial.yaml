# yaml-language-server: $schema=../../schemas/ground.json
scenarios:
  first-muster:
    name: First muster
    description: Take a village, recruit a band, and drive off the wolves.
    rules: {battle: {max-turns: 15}}
    rows: |
      t t . . h . . t m ~
      . . . . v . . . m m
      . H . . . . . . . m
      . . . t . . . v m ~
      h . . . . t . . m ~
    buildings:
      hall: {at: [1, 2], owner: vale}
    sides:
      vale:
        faction: vale
        pieces:
          scouts: {type: riders, at: [2, 2]}
      fen:
        faction: fen
        pieces:
          pack: {type: wolves, at: [9, 2], specials: {guard: {}}}
    objectives:
      wolves: {text: Drive off the wolves., destroy: {side: fen}}
    events:
      village:
        when: {turn: 1}
        do:
          - {speaker: The reeve, say: "Wolves in the marsh, and only our riders at home. We shall need gold, and spears."}
          - {point: "Click your riders, and then the village. Each village pays gold, and heals.", to: {pieces: [scouts]}, at: [4, 1]}
      recruit:
        when: {taken: {at: [4, 1], side: vale}}
        do: [{point: "Click your hall, choose Spearmen, and click a hex beside the hall. Then end the turn.", at: [1, 2], button: end-turn}]
      attack:
        when: {turn: 2}
        do:
          - point: March on the wolves. Select a band, and click them to compare its attacks. You hit harder by day, and they by night.
            to: {side: fen}
