# yaml-language-server: $schema=../../../schemas/pack.json
id: hulks
version: 1.0.0
format: 1
description: The tests of the fleet rules that need ships which no faction builds.
depends: {distant-sectors: ^1.0}
