# yaml-language-server: $schema=../../schemas/pack.json
id: lunar-front
version: 1.0.0
format: 1
engine: ground
name: Lunar Front
description: Two armies fight for the Moon on hexes. Units that stand together support one another, and a surrounded one fights at half strength.
authors: [The Sandtable contributors]
license: MIT OR Apache-2.0
