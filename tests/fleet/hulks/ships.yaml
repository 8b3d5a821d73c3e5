# yaml-language-server: $schema=../../../schemas/fleet.json
ships:
  # Targets that do nothing, and have no shields, screen or point defence.
  light-hulk:
    hull: frigate
    structure: 100
    immobile: true
    turn-rate: 0
    shield-cap: 0
    screen: 0
    point-defence: 0
    explosion-yield: 0

  heavy-hulk:
    extends: light-hulk
    hull: heavy-cruiser

  standoff-destroyer:
    extends: earth-missile-destroyer
    preferred-range: 12

  armed-outpost:
    extends: earth-heavy-cruiser
    immobile: true

  aloof-cruiser:
    extends: earth-heavy-cruiser
    specials: {standing-off: {}}
