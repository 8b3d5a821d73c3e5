# yaml-language-server: $schema=../../schemas/ground.json
themes:
  hamlet:
    art: art/title.svg
    colour: "#74a857"
    first-mission: first-muster
    portraits:
      The reeve: art/faces/reeve.svg
      The knights: art/faces/knights.svg
