# yaml-language-server: $schema=../../schemas/ground.json
themes:
  lunar-front:
    art: art/title.svg
    colour: "#8b8cce"
    first-mission: proving-ground
    portraits:
      Quill: art/faces/quill.svg
      Dacosta: art/faces/dacosta.svg
      Tarn: art/faces/tarn.svg
      Deserter: art/faces/deserter.svg
      Foundry hand: art/faces/foundry-hand.svg
