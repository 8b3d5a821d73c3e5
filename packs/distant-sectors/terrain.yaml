# yaml-language-server: $schema=../../schemas/fleet.json
terrain:
  planet:
    colour: "#5f86b0"
    art: art/planet.svg
    radius: 1
    passable: false
    blocks-fire: through

  moon:
    colour: grey
    art: art/moon.svg
    radius: 0
    passable: false
    blocks-fire: through

  asteroid:
    colour: brown
    art: art/asteroid.svg
    radius: 0
    passable: false
    blocks-fire: through

  asteroids:
    name: asteroid field
    colour: "#b09a78"
    art: art/asteroids.svg
    joins: {as: patch}
    radius: 0
    passable: true
    move-cost-multiplier: 2
    blocks-fire: in-out-through

  nebula:
    colour: purple
    art: art/nebula.svg
    joins: {as: patch}
    radius: 0
    passable: true
    blocks-fire: through-from-outside
    visibility: 3
    to-hit: -2
    disables-shields: true
