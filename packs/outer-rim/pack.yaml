# yaml-language-server: $schema=../../schemas/pack.json
id: outer-rim
version: 1.0.0
format: 1
name: Outer Rim
description: An example mod. A fifth faction of salvagers, who tow, mine, board and mend.
authors: [The Sandtable contributors]
license: MIT OR Apache-2.0
depends: {distant-sectors: ^1.0}
