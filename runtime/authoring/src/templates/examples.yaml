# What a new special can start from. An engine is offered those that it has the words for, and of a `modify` keeps only
# its own figures. `cheapest`, `dearest` and `any` stand for entries of the open packs.
# Each example has a test in tests/authoring/examples.

blanks:
  a-bonus:
    description: While something is so, its figures change.
    bonuses: {bonus: {modify: {to-hit: 1, attack: 10}}}
  an-event:
    description: When something happens, something is done.
    events: {event: {when: turn-starts, do: [{repair: 2}]}}
  an-order:
    description: Something that a player can tell it to do.
    orders: {order: {per: action, takes: piece, target: {are: enemies}, within: 3, do: [{damage: 2, to: target}]}}

resources:
  gold: {start: 50}

statuses:
  burning:
    events: {burn: {when: turn-starts, do: [{damage: 2}]}}
  stunned:
    bonuses: {dazed: {status: disarmed}}
  frenzy:
    bonuses: {fury: {modify: {damage: {mul: 1.5}}}}
  braced:
    bonuses: {guard: {modify: {damage-taken: {mul: 0.5}}}}
  marked:
    bonuses: {exposed: {modify: {damage-taken: {mul: 1.5}}}}

examples:
  last-stand:
    description: At half health or less, it aims better.
    bonuses: {desperate: {while: {health: {max: 50}}, modify: {to-hit: 1, attack: 20}}}
  unscathed:
    description: Until it is first hurt, it is harder to harm.
    bonuses: {fresh: {while: {health: {min: 100}}, modify: {evasion: 1, defence: 25}}}
  banner:
    description: Friends nearby aim better. Two banners do not add up.
    bonuses:
      inspire: {to: {are: friends, within: 2}, modify: {to-hit: {add: 1, group: command}, attack: {add: 10, group: command}}}
  bodyguard:
    description: Friends beside it take less damage.
    bonuses: {cover: {to: {are: friends, within: 1}, modify: {damage-taken: {mul: 0.75}}}}
  dread:
    description: Enemies nearby aim worse.
    bonuses: {unnerve: {to: {are: enemies, within: 2}, modify: {to-hit: -1, attack: -10}}}
  pack-hunter:
    description: With two friends nearby, it does more damage.
    bonuses: {together: {while: {are: friends, within: 2, count: {min: 2}}, modify: {damage: {mul: 1.5}}}}
  lone-wolf:
    description: With no friend nearby, it does more damage.
    bonuses: {alone: {while: {are: friends, within: 3, count: {max: 0}}, modify: {damage: {mul: 1.5}}}}
  executioner:
    description: It does more damage to the badly hurt.
    bonuses: {finish: {against: {health: {max: 50}}, modify: {damage: {mul: 1.5}}}}
  giant-killer:
    description: It does double damage to one type of enemy.
    bonuses: {bane: {against: {type: dearest}, modify: {damage: {mul: 2}}}}
  point-blank:
    description: It does more damage to an enemy beside it.
    bonuses: {close: {against: {within: 1}, modify: {damage: 2}}}
  marksman:
    description: It aims better at distant enemies.
    bonuses: {far: {against: {beyond: 2}, modify: {to-hit: 2, attack: 20}}}
  thick-hide:
    description: Every hit on it does a little less.
    bonuses: {armour: {modify: {damage-taken: -1}}}
  glass-cannon:
    description: It does more damage, and takes more.
    bonuses: {brittle: {modify: {damage: {mul: 1.5}, damage-taken: {mul: 1.5}}}}
  opening-volley:
    description: In the first turns, it does more damage.
    bonuses: {early: {during: {to: 2}, modify: {damage: {mul: 1.5}}}}
  night-fighter:
    description: In two turns of every four, it does more damage.
    bonuses: {night: {during: {from: 3, to: 4, every: 4}, modify: {damage: {mul: 1.5}}}}
  home-ground:
    description: On one terrain, it takes half the damage.
    bonuses: {sheltered: {while: {on: any}, modify: {damage-taken: {mul: 0.5}}}}
  stealthy:
    description: It is hidden until an enemy comes near.
    bonuses: {lurk: {while: {are: enemies, within: 3, count: {max: 0}}, status: hidden}}
  swift:
    description: It moves further.
    bonuses: {speed: {modify: {move-cost: {mul: 0.75}, move: 1}}}
  hardy:
    description: It has more structure or strength.
    bonuses: {bulk: {modify: {max-structure: 5, max-strength: 2}}}
  snare:
    description: Enemies beside it cannot move.
    bonuses: {hold: {to: {are: enemies, within: 1}, status: immobile}}
  lookout:
    description: It sees further.
    bonuses: {watch: {modify: {sensors: 1, sight: 2}}}
  spare-reactor:
    description: The ship has more power each turn.
    bonuses: {reactor: {modify: {power: 4}}}
  shield-projector:
    description: The shields of friends nearby stop more.
    bonuses: {project: {to: {are: friends, within: 2}, modify: {shield-cap: 2}}}

  martyr:
    description: When it dies, it heals its friends.
    events: {parting-gift: {when: destroyed, do: [{repair: 5, to: {are: friends, within: 3}}]}}
  self-repair:
    description: It heals a little each turn.
    events: {mend: {when: turn-starts, do: [{repair: 1}]}}
  medic:
    description: Each turn, it heals the friends beside it.
    events: {tend: {when: turn-starts, do: [{repair: 2, to: {are: friends, within: 1}}]}}
  incendiary:
    description: Its hits may set the enemy on fire for two turns.
    events: {ignite: {when: hits, chance: 0.3, do: [{give: burning, to: other, turns: 2}]}}
  vampire:
    description: It heals by as much as it hurts.
    events: {drink: {when: hits, do: [{repair: dealt}]}}
  thorns:
    description: Whoever hits it is hurt too.
    events: {prick: {when: is-hit, do: [{damage: 1, to: other}]}}
  volatile:
    description: When it dies, it explodes and hurts all beside it.
    events: {blast: {when: destroyed, do: [{show: explosion}, {damage: 3, to: {within: 1}}]}}
  second-wind:
    description: Once, when it is nearly dead, it heals.
    events: {rally: {when: damaged, while: {health: {max: 30}}, uses: 1, do: [{repair: 5}]}}
  splash:
    description: Its hits also hurt the enemies beside the victim.
    events: {splash: {when: hits, do: [{damage: 1, to: {are: enemies, within: 1, beyond: 0, of: other}}]}}
  knockback:
    description: Its hits push the enemy back.
    events: {knock: {when: hits, do: [{push: 1, to: other}]}}
  stunning:
    description: Its hits may stop the enemy from firing for a turn.
    events: {stun: {when: hits, chance: 0.25, do: [{give: stunned, to: other, turns: 1}]}}
  overwatch:
    description: Once a turn, it fires on an enemy that stops beside it.
    events: {react: {when: moves, who: {are: enemies, within: 1}, cooldown: 1, do: [{attack: other}]}}
  bloodlust:
    description: After a kill, it does more damage for a while.
    events: {thrill: {when: kills, do: [{give: frenzy, turns: 2}]}}
  avenger:
    description: When a friend dies nearby, it does more damage for a while.
    events: {grieve: {when: destroyed, who: {are: friends, within: 3}, do: [{give: frenzy, turns: 2}]}}
  miasma:
    description: Each turn, it poisons the enemies beside it.
    events: {choke: {when: turn-ends, do: [{damage: 1, to: {are: enemies, within: 1}}]}}
  bounty-hunter:
    description: Each kill earns its side gold.
    events: {collect: {when: kills, do: [{gain: {gold: 10}}]}}
  merchant:
    description: It earns its side gold each turn.
    events: {trade: {when: turn-starts, do: [{gain: {gold: 5}}]}}
  promotion:
    description: After a kill, it turns into another type.
    events: {rise: {when: kills, do: [{become: dearest}]}}
  momentum:
    description: Once a turn, a kill lets the unit act again.
    events: {press-on: {when: kills, cooldown: 1, do: [{ready: true}]}}
  drill-master:
    description: As the battle starts, friends nearby gain experience.
    events: {drill: {when: battle-starts, do: [{experience: 1, to: {are: friends, within: 2}}]}}
  power-leech:
    description: Its hits drain the enemy's power, at a small cost.
    events: {leech: {when: hits, power: 1, do: [{drain: 3, to: other}]}}
  ram:
    description: When the ship stops beside enemies, it strikes them.
    events: {ram: {when: moves, do: [{hit: 4, to: {are: enemies, within: 1}}]}}

  mortar:
    description: Twice a battle, it shells a distant area.
    orders: {shell: {per: action, takes: cell, within: 8, uses: 2, do: [{damage: 4, to: {within: 1, of: target}}]}}
  field-repair:
    description: It heals a friend nearby, in place of firing.
    orders: {patch-up: {per: action, takes: piece, target: {are: friends}, within: 2, do: [{repair: 4, to: target}]}}
  blink:
    description: Every third turn, it can teleport a short way.
    orders: {blink: {per: action, takes: cell, within: 4, cooldown: 3, do: [{teleport: target}]}}
  shove:
    description: It pushes an enemy away.
    orders: {shove: {per: action, takes: piece, target: {are: enemies}, within: 1, do: [{push: 2, to: target}]}}
  tractor-beam:
    description: It pulls a distant enemy closer.
    orders: {pull: {per: action, takes: piece, target: {are: enemies}, within: 5, do: [{push: -2, to: target}]}}
  brace:
    description: Every third turn, it can halve the damage that it takes.
    orders: {brace: {cooldown: 3, do: [{give: braced, turns: 1}]}}
  spotter:
    description: It marks an enemy, which then takes more damage.
    orders: {mark: {takes: piece, target: {are: enemies}, within: 6, do: [{give: marked, to: target, turns: 1}]}}
  self-destruct:
    description: It blows itself up, and hurts all around it.
    orders: {detonate: {per: action, do: [{damage: 6, to: {within: 2, beyond: 0}}, {damage: left}]}}
  shockwave:
    description: It hurts the enemies beside it, and throws them back.
    orders:
      shockwave:
        per: action
        cooldown: 3
        do: [{damage: 2, to: {are: enemies, within: 1}}, {push: 1, to: {are: enemies, within: 1}}]
  call-for-help:
    description: Once a battle, it summons a new piece.
    orders: {summon: {per: action, takes: cell, within: 2, uses: 1, do: [{spawn: cheapest, at: target}]}}
  bribe:
    description: For gold, a badly hurt enemy changes sides.
    orders:
      bribe:
        per: action
        takes: piece
        target: {are: enemies, health: {max: 50}}
        within: 2
        cost: {gold: 50}
        do: [{change-side: {of: target, to: self}}]
  overload:
    description: For power, the ship does more damage this turn.
    orders: {overload: {power: 4, do: [{give: frenzy, turns: 0}]}}
  spur-on:
    description: Once a battle, it lets a friend act again.
    orders: {spur: {per: action, takes: piece, target: {are: friends}, within: 2, uses: 1, do: [{ready: true, to: target}]}}
