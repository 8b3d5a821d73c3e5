id: oddities
version: 1.0.0
format: 1
description: Units, terrain and specials that the computer players have never met.
depends: {lunar-front: ^1.0}
