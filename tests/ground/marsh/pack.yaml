id: marsh
version: 1.0.0
format: 1
depends: {lunar-front: ^1.0}
description: A chassis, a terrain and specials that use each sort of hook.
