# yaml-language-server: $schema=../../../schemas/fleet.json
specials:
  standing-off:
    description: The ship keeps out of its fleet's formation, as a carrier does.
    script: standing-off.lua
    attaches-to: [ships]
