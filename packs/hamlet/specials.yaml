# yaml-language-server: $schema=../../schemas/ground.json
specials:
  # The hours. Turns are counted 1 to 6, over and over.
  day:
    bonuses:
      sunlight: {during: {every: 6, from: 1, to: 3}, while: {tag: vale}, modify: {damage: {mul: 1.25}}}
  night:
    bonuses:
      darkness: {during: {every: 6, from: 4, to: 6}, while: {tag: fen}, modify: {damage: {mul: 1.25}}}

  # Villages and halls.
  tithe:
    params:
      gold: {type: integer, default: 2, minimum: 0, description: What it pays each turn}
    events:
      pay: {when: turn-starts, do: [{gain: {gold: gold}}]}
  shelter:
    events:
      rest: {when: turn-starts, do: [{repair: 2}, {take: poison}]}
  muster:
    orders:
      recruit:
        description: Choose a band, and then a free hex beside the hall. It acts from your next turn.
        takes: choice
        also-takes: [cell]
        choices-from: units
        choices-among: roster
        target: {tag: levy}
        within: 1
        cooldown: 0
        cost: {gold: target.price}
        do: [{spawn: target, at: target}]

  # What turns a blade, a point, a club or a flame.
  mail:
    bonuses:
      turns-blades: {against-attack: blade, modify: {damage-taken: {mul: 0.7}}}
      dents: {against-attack: blunt, modify: {damage-taken: {mul: 1.2}}}
  bark:
    bonuses:
      stops-points: {against-attack: pierce, modify: {damage-taken: {mul: 0.7}}}
      burns: {against-attack: fire, modify: {damage-taken: {mul: 1.6}}}
  beast:
    bonuses:
      shies-at-points: {against-attack: pierce, modify: {damage-taken: {mul: 1.3}}}

  # Poison and its cure.
  venom:
    events:
      sting: {when: hits, with: poison, do: [{give: poison, to: other, turns: 3}]}
  poison:
    events:
      sicken: {when: turn-starts, while: {health: {min: 20}}, do: [{damage: 1}]}
  healer:
    # It acts before poison does.
    priority: 1
    events:
      tend:
        when: turn-starts
        do:
          - {take: poison, to: {are: friends, within: 1}}
          - {repair: 2, to: {are: friends, within: 1}}

  promotion:
    params:
      into: {type: array, items: {type: string, x-ref: units}, description: What it can become}
    orders:
      promote:
        description: A band with 8 experience becomes a veteran one, and regains 4 strength.
        cooldown: 0
        takes: choice
        choices-from: units
        choices-among: into
        while: {experience: {min: 8}}
        do: [{become: target}, {repair: 4}, {experience: -8}]

  # Each people has one order for its whole side.
  feast:
    orders:
      feast:
        for: side
        description: Every band of yours regains 2 strength, and is rid of poison. It costs 10 gold, once in 6 turns.
        cooldown: 6
        cost: {gold: 10}
        do: [{repair: 2}, {take: poison}]
  marsh-gas:
    orders:
      marsh-gas:
        for: side
        description: Choose a hex within 2 of a band of yours. Enemies in it and beside it lose 1 strength, and are poisoned. It costs 10 gold, once in 6 turns.
        takes: cell
        within: 2
        cooldown: 6
        cost: {gold: 10}
        do:
          - {show: pulse, at: target, colour: green}
          - {damage: 1, to: {are: enemies, within: 1, of: target}}
          - {give: poison, turns: 3, to: {are: enemies, within: 1, of: target}}
