# yaml-language-server: $schema=../../schemas/ground.json
themes:
  breach:
    art: art/title.svg
    colour: "#e8703a"
    first-mission: drill-yard
    portraits:
      Sergeant: art/faces/sergeant.svg
