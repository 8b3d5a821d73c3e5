# yaml-language-server: $schema=../../../schemas/fleet.json
# The war gives these to every ship. The stock battles do without them.
specials:
  ships-captain:
    name: captain
    description: A captain who grows with each battle lived through, and whose skill is added to the ship's aim.
    script: scripts/captain.lua
    attaches-to: [ships]
    params:
      battles-per-skill: {type: integer, default: 2, minimum: 1, maximum: 100, description: The battles that it takes to gain a point of skill}
      max-skill: {type: integer, default: 4, minimum: 0, maximum: 100, description: The most skill that a captain can have}
      to-hit-per-skill: {type: number, default: 0.25, minimum: 0, maximum: 10, description: What each point adds to the ship's rolls to hit}
    state: {name: Nobody, skill: 0, battles: 0}
    lasts: {text: 'Captain {name}, skill {skill}'}
    gauges:
      skill: {name: captain, colour: gold, seen-by: side}

  ships-crew:
    name: crew
    description: Hits that get through cost lives. A thinned crew aims worse, step by step, and at last cannot fire.
    script: scripts/crew.lua
    attaches-to: [ships]
    params:
      casualties: {type: number, default: 60, minimum: 0, maximum: 1000, description: The efficiency that losing the whole of the structure would cost}
      bridge-casualties: {type: number, default: 5, minimum: 0, maximum: 100, description: The efficiency that a hit on the bridge costs}
      step: {type: number, default: 20, minimum: 1, maximum: 100, description: The efficiency that is lost for each step down}
      to-hit-per-step: {type: number, default: 0.5, minimum: 0, maximum: 10, description: What each step takes from the ship's rolls to hit}
      threshold: {type: number, default: 40, minimum: 0, maximum: 100, description: The ship cannot fire with less efficiency than this}
    state: {efficiency: 100}
    lasts: {text: 'crew {efficiency}%', mended: [efficiency]}
    gauges:
      efficiency: {name: crew, colour: green, seen-by: side}
