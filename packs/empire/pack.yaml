# yaml-language-server: $schema=../../schemas/pack.json
id: empire
version: 1.0.0
format: 1
engine: ground
name: Empire
description: Start with one city on an unknown map. Explore, take cities, and build the armies, ships and aircraft to conquer the world.
authors: [The Sandtable contributors]
license: MIT OR Apache-2.0
