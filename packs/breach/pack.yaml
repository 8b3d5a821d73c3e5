# yaml-language-server: $schema=../../schemas/pack.json
id: breach
version: 1.0.0
format: 1
engine: ground
name: Breach
description: Lead a handful of fighters, one turn each, from cover to cover. Flank, take the roofs, and blow your own way in.
authors: [The Sandtable contributors]
license: MIT OR Apache-2.0
