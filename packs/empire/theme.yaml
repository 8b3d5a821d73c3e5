# yaml-language-server: $schema=../../schemas/ground.json
themes:
  empire:
    art: art/title.svg
    colour: "#2f9ab8"
    first-mission: home-island
    portraits:
      Admiral: art/faces/admiral.svg
      Agent: art/faces/agent.svg
