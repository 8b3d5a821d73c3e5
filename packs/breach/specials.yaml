# yaml-language-server: $schema=../../schemas/ground.json

specials:
  # Rules for everyone.
  high-ground:
    bonuses:
      plunging-fire: {against: {stands: lower}, modify: {attack: 10, defence: 25}}

  toss:
    description: Each turn, a coin says whether this side's fighters act before enemies of the same initiative, or after them.
    state-seen-by: everyone
    events:
      tails: {when: turn-starts, do: [{set: {has-edge: false}}]}
      heads: {when: turn-starts, chance: 0.5, do: [{set: {has-edge: true}}]}
    bonuses:
      ahead: {if: {has-edge: true}, modify: {initiative: 1}}
      behind: {if: {has-edge: false}, modify: {initiative: -1}}

  drill:
    orders:
      overwatch:
        description: Hold your fire, and shoot the first enemy that moves in range before your next turn.
        per: action
        do: [{give: on-watch, turns: 1}]

  on-watch:
    events:
      snap-shot:
        when: steps
        who: {are: enemies, within: range-ground-max, in-line: true}
        do: [{attack: other}]
      spent: {when: attacks, do: [{take: on-watch}]}
      startled: {when: damaged, do: [{take: on-watch}]}
      stand-down: {when: turn-starts, do: [{take: on-watch}]}

  clearing:
    description: Smoke clears at the end of the turn after the one in which it was thrown.
    script: scripts/clearing.lua
    params:
      turns: {type: integer, default: 2, minimum: 1, description: The ends of turns that it takes to clear}
      leaves: {type: string, x-ref: terrain, default: floor, description: The terrain that is left}
    cell-state: {age: 0}

  # Equipment. Give any of it to a type of unit, or to one piece in a scenario.
  grenade:
    orders:
      throw-grenade:
        per: action
        takes: cell
        within: 4
        in-line: true
        uses: 1
        do:
          - {show: explosion, to: target}
          - {damage: 4, to: {within: 1, of: target, in-line: true}}
          - {push: 1, to: {within: 1, of: target}, at: target}
          - change-terrain: {only: crate, type: rubble, at: target, within: 1}

  smoke-can:
    orders:
      throw-smoke:
        per: action
        takes: cell
        within: 4
        in-line: true
        uses: 1
        do: [{change-terrain: {only: floor, type: smoke, at: target, within: 1}}]

  medkit:
    orders:
      patch-up:
        per: action
        takes: piece
        within: 1
        target: {are: friends, health: {max: 99}}
        uses: 2
        do: [{repair: 5, to: target}]

  ram:
    orders:
      shove:
        per: action
        takes: piece
        within: 1
        target: {are: enemies}
        do:
          - {push: 2, to: target}
          - {damage: 4, to: target}
          - {damage: 3, to: {of: target, stands: lower}}

  charge:
    orders:
      blow-charge:
        takes: cell
        within: 1
        beyond: 0
        uses: 2
        do:
          - {show: explosion, to: target}
          - change-terrain: {only: partition, type: rubble, at: target, within: 1}
          - change-terrain: {only: glass, type: rubble, at: target, within: 1}
          - {damage: 2, to: {are: enemies, within: 1, of: target}}

  scattergun:
    bonuses:
      point-blank: {against: {within: 2}, modify: {attack: 20}}

  plate:
    bonuses:
      heavy: {modify: {defence: 20, initiative: -2}}

  scope:
    bonuses:
      picked-off: {against: {covered: false, beyond: 3}, modify: {attack: 10}}

  stimulant:
    bonuses:
      wired: {modify: {initiative: 4}}

  cloak:
    bonuses:
      unseen: {while: {lacks: given-away}, status: hidden, seen-by: {within: 3}}
    events:
      muzzle-flash: {when: attacks, do: [{give: given-away, turns: 1}]}

  given-away:
    description: It has fired, so its cloak does not hide it.
