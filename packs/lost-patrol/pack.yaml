# yaml-language-server: $schema=../../schemas/pack.json
id: lost-patrol
version: 1.0.0
format: 1
name: The Lost Patrol
description: An example mod. A campaign of three short missions, with no Lua in it.
authors: [The Sandtable contributors]
license: MIT OR Apache-2.0
depends: {lunar-front: ^1.0}
