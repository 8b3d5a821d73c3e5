# yaml-language-server: $schema=../../schemas/pack.json
id: distant-sectors
version: 1.0.0
format: 1
engine: fleet
name: Distant Sectors
description: Four fleets fight on hexes. A ship has one pool of power a turn, and its shields run on what moving and firing leave.
authors: [The Sandtable contributors]
license: MIT OR Apache-2.0
