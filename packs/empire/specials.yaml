# yaml-language-server: $schema=../../schemas/ground.json
# Of two specials that hear one event, the higher `priority` goes first.
specials:
  combat:
    description: Settles an attack with one roll on the combat table for its odds.
    script: scripts/combat.lua
    attaches-to: [scenarios]

  counterattacks:
    description: Escorts fire at an attacker before it strikes, and interceptors at an enemy that comes beside them.
    script: scripts/counterattacks.lua
    attaches-to: [scenarios]
    priority: 10

  assault:
    description: A unit that captures is used up in trying to take an empty city.
    script: scripts/assault.lua
    attaches-to: [scenarios]
    params:
      die: {type: integer, default: 12, minimum: 1, maximum: 100, description: The sides of the die}
      needed: {type: integer, default: 7, minimum: 1, maximum: 100, description: The least roll that takes the city}

  nuclear:
    description: A nuclear attack destroys every unit near its target, and leaves the cities there neutral.
    script: scripts/nuclear.lua
    attaches-to: [scenarios]

  fuel:
    description: Aircraft burn fuel as they fly, fight and hover, and fall when it runs out.
    script: scripts/fuel.lua
    attaches-to: [scenarios]
    priority: 20
    piece-state: {burnt: 0}
    gauges:
      fuel: {colour: orange, seen-by: side}

  shipping:
    description: Ships load in their own square and unload in port. A damaged one has less room.
    script: scripts/shipping.lua
    attaches-to: [scenarios]
    priority: 20
    orders:
      board: {tried: false, description: Go aboard a ship in this square.}
      load: {tried: false, description: Take aboard the units in this square that fit.}

  repair:
    description: Damaged units mend at the start of their side's turn.
    script: scripts/repair.lua
    attaches-to: [scenarios]
    priority: 40

  production:
    description: Each city builds one type of unit, over and over.
    script: scripts/production.lua
    attaches-to: [terrain]
    priority: 30
    params:
      first: {type: string, x-ref: units, description: What a city builds until it is told otherwise}
    cell-state: {making: null, progress: 0, is-first: true, rally: null}
    orders:
      build: {takes: choice, choices-from: units, choices-show: first-cost, description: Change what this city builds. Its progress is lost.}
      rally: {takes: cell, tried: false, description: Send each unit that it builds to a square. Choose the city itself to end that.}
    gauges:
      production: {colour: gold, seen-by: side}
      rally: {name: rally point, colour: cyan, seen-by: side}

  advantage:
    description: Makes a side stronger or weaker in every fight.
    script: scripts/advantage.lua
    attaches-to: [factions]
    params:
      percent: {type: integer, default: 100, minimum: 1, maximum: 1000, x-unit: "%", description: What the strength of its units counts for}

  standing-orders:
    description: Lets a player send a unit on a long journey, have it explore, or leave it on watch.
    script: scripts/standing-orders.lua
    attaches-to: [factions]
    params:
      alarm: {type: integer, default: 2, minimum: 0, maximum: 20, x-unit: cells, description: A unit asks for new orders when its side sees an enemy this near it}
    state: {is-used: false}
    piece-state: {goal: null, explores: false}
    orders:
      go-to: {takes: cell, tried: false, description: "Go to a square, however many turns it takes."}
      explore: {tried: false, description: "Make for the unknown each turn, until it finds something. An aircraft goes home to refuel."}
      sentry: {tried: false, description: Stay here until an enemy comes near.}
      wake: {tried: false, description: Forget its journey or its watch.}
    overlays:
      journey: {seen-by: side}

  commander:
    description: The computer player. It explores, builds, and ferries its armies to every city that it can find.
    script: scripts/commander.lua
    attaches-to: [factions]
    params:
      boldness: {type: number, default: 1, minimum: 0, maximum: 10, description: A ship or an aircraft attacks if the defender is no more than this many times as strong}
      chase: {type: integer, default: 10, minimum: 1, maximum: 100, x-unit: cells, description: How far a warship goes after an enemy}
      repair-at: {type: integer, default: 50, minimum: 0, maximum: 100, x-unit: "%", description: A warship with no more of its strength goes to port}
      patience: {type: integer, default: 10, minimum: 1, maximum: 100, x-unit: turns, description: "How long a transport with some armies aboard waits for more, and an idle army for news"}
      call: {type: integer, default: 5, minimum: 1, maximum: 100, x-unit: cells, description: How far an idle army walks to a transport}
      spare-fuel: {type: integer, default: 2, minimum: 0, maximum: 20, description: What an aircraft keeps beyond its way home}
      yards: {type: integer, default: 50, minimum: 0, maximum: 100, x-unit: "%", description: "The share of its cities that may build something other than armies, while it has none to spare"}
      units-at-once: {type: integer, default: 200, minimum: 1, maximum: 500, description: How many units it moves before it looks at the map again}
    state: {finished: 0}
    piece-state: {waited: 0, prizes: 0, rests-until: 0}
    cell-state: {project: null, is-done: false}

  world:
    description: Makes a new world of islands and cities from the battle's seed, on a map that is all sea.
    script: scripts/world.lua
    attaches-to: [scenarios]
    priority: 100
    params:
      land: {type: string, x-ref: terrain, default: "empire:land", description: What islands are made of}
      city: {type: string, x-ref: terrain, default: "empire:city", description: The building that is put on them}
      islands: {type: integer, default: 6, minimum: 1, maximum: 50, description: How many islands it starts. Each side has one even if this is fewer}
      land-share: {type: integer, default: 30, minimum: 5, maximum: 70, x-unit: "%", description: How much of the map is land}
      cells-per-city: {type: integer, default: 14, minimum: 2, maximum: 200, description: The land that there is for each city}
      spacing: {type: integer, default: 3, minimum: 1, maximum: 10, x-unit: cells, description: The least distance between two cities}
      tries: {type: integer, default: 20, minimum: 1, maximum: 100, description: The places that it looks at for each island. More spread them further apart}
