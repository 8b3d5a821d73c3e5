id: newcomers
version: 1.0.0
format: 1
description: Adds units that no computer player was tuned with to both sides of every map of the proving ground.
depends: {proving-ground: ^1.0}
