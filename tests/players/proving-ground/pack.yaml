id: proving-ground
version: 1.0.0
format: 1
description: Maps on which the ground engine's computer players are tested and measured.
depends: {lunar-front: ^1.0}
