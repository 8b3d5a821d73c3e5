id: ground-abilities
version: 1.0.0
format: 1
description: Orders on which the ground players are measured, each with a plain scripted judgement as its yardstick.
depends: {lunar-front: ^1.0}
