# yaml-language-server: $schema=../../schemas/ground.json
campaigns:
  lost-patrol:
    name: The Lost Patrol
    description: Find a missing patrol, and bring it home. Three short missions.
    side: union
    variables: {mercy: false, points: 0}
    roster:
      ember: {type: bison, name: Ember}
    repair-cost: 4
    recruits:
      lenet: {price: 3}
      bison: {price: 5}
    difficulties:
      normal: {}
      hard:
        description: Xenon's units are veterans.
        enemies: {specials: {handicap: {experience: 4}}}
    missions:
      find:
        scenario: the-beacon
        at: [80, 30]
        briefing: A patrol has missed two calls, but its beacon is still lit. Get to it; you need not win every fight on the way.
        joins: [flint]
        reward: 4
        victory: decide
      decide:
        name: Which way?
        at: [55, 45]
        briefing: The patrol's air is low. The bridge is the short way, and is guarded. The long way is safe, but the truck will not last it.
        choices:
          bridge: {text: 'Force the bridge, and keep the truck.', next: cross}
          walk: {text: 'Leave the truck, and walk round.', next: hold}
      cross:
        scenario: the-way-home
        at: [40, 20]
        briefing: One sentry holds the only bridge. Shift him before the pursuit comes up behind you.
        deploy: {max: 2, stand-ins: [escort]}
        reward: 5
        bonuses: {ember: 2}
        victory: hold
      hold:
        scenario: the-gate
        at: [15, 60]
        briefing: The shuttle needs seven turns to fuel. The pass is two hexes wide, and units near the gun are harder to hurt. Stand in it.
        debriefing:
          victory: The shuttle lifts with the whole patrol aboard.
          defeat: The camp has fallen, with the shuttle still on its pad.
        deploy: {stand-ins: [escort]}
