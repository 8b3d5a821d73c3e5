# yaml-language-server: $schema=../../schemas/pack.json
id: hamlet
version: 1.0.0
format: 1
engine: ground
name: Hamlet
description: The Vale is strong by day, and the Fen by night. Take villages for their gold, raise an army, and march on the enemy's hall.
authors: [The Sandtable contributors]
license: MIT OR Apache-2.0
