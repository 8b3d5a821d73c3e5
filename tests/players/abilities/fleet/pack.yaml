id: fleet-abilities
version: 1.0.0
format: 1
description: Orders on which the fleet players are measured, each with a plain scripted judgement as its yardstick.
depends: {distant-sectors: ^1.0}
