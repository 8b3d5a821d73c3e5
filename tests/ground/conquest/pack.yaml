id: conquest
version: 1.0.0
format: 1
engine: ground
description: A game unlike the bundled one, with squares, fog, stacks, three sides, production and its own combat and victory.
