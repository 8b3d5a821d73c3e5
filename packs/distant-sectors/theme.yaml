# yaml-language-server: $schema=../../schemas/fleet.json
themes:
  distant-sectors:
    art: art/title.svg
    colour: "#5a6fe0"
    first-mission: shakedown
    portraits:
      Leclair: art/faces/leclair.svg
      Imre: art/faces/imre.svg
      Zandrax leader: art/faces/zandrax.svg
      Nest Mother: art/faces/nest-mother.svg
      Tollkeeper: art/faces/tollkeeper.svg
      Orrec: art/faces/orrec.svg
