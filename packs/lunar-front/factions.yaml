# yaml-language-server: $schema=../../schemas/ground.json
# Both field every unit, so neither needs a roster.
factions:
  union:
    name: Union
    description: The nations of Earth. They move first, and must win before time runs out.
    colour: blue
    art: art/union.svg
  xenon:
    name: Xenon
    description: The power that holds the Moon. It moves second, and wins if it lasts.
    colour: red
    art: art/xenon.svg
