# yaml-language-server: $schema=../../schemas/pack.json
id: distant-sectors-ru
version: 1.0.0
format: 1
name: Distant Sectors in Russian
description: An example translation, of the story of First contact. Translated by a model.
authors: [The Sandtable contributors]
license: MIT OR Apache-2.0
depends: {distant-sectors: ^1.0}
mute: [missing-translation]   # it covers one battle; take this line out to see what is left
