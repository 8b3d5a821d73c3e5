id: voyage
version: 1.1.0
format: 1
description: A little of everything that a pack can hold, for the fuzzer to damage.
depends: {tiny: ^1.0}
optional: {absent: ">=2"}
mute: [missing-translation]
