# yaml-language-server: $schema=../../schemas/pack.json
id: distant-sectors-balanced
version: 1.0.0
format: 1
name: Distant Sectors, balanced
description: Retunes the ships of Distant Sectors so that every faction wins 40% to 60% at every budget.
authors: [The Sandtable contributors]
license: MIT OR Apache-2.0
depends: {distant-sectors: ^1.0}
