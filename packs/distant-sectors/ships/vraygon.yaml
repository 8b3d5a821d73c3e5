# yaml-language-server: $schema=../../../schemas/fleet.json
ships:
  vraygon-frigate:
    hull: frigate
    art: art/vraygon-frigate.svg
    mounts:
      turret-blaster: {weapon: heavy-blaster, faces: [1, 2, 3, 4, 5, 6]}

  vraygon-destroyer:
    hull: destroyer
    art: art/vraygon-destroyer.svg
    magazine: 6
    mounts:
      bow-blaster: {weapon: heavy-blaster, faces: [1, 2, 3, 4, 6]}
      stern-blaster: {weapon: heavy-blaster, faces: [1, 3, 4, 5, 6]}
      bow-tube: {weapon: neutronic-missile, faces: [2]}

  vraygon-missile-destroyer:
    hull: missile-destroyer
    art: art/vraygon-missile-destroyer.svg
    mounts:
      turret-blaster: {weapon: heavy-blaster, faces: [1, 2, 3, 4, 5, 6]}
      bow-tube-1: {weapon: neutronic-missile, faces: [2]}
      bow-tube-2: {weapon: neutronic-missile, faces: [2]}

  vraygon-light-cruiser:
    hull: light-cruiser
    art: art/vraygon-light-cruiser.svg
    magazine: 12
    mounts:
      port-blaster: {weapon: heavy-blaster, faces: [1, 2, 6]}
      starboard-blaster: {weapon: heavy-blaster, faces: [2, 3, 4]}
      stern-blaster: {weapon: heavy-blaster, faces: [4, 5, 6]}
      bow-tube: {weapon: neutronic-missile, faces: [2]}
      port-tube: {weapon: neutronic-missile, faces: [1, 6]}
      starboard-tube: {weapon: neutronic-missile, faces: [3, 4]}

  vraygon-heavy-cruiser:
    hull: heavy-cruiser
    art: art/vraygon-heavy-cruiser.svg
    mounts:
      port-bow-blaster: {weapon: heavy-blaster, faces: [1, 2]}
      starboard-bow-blaster: {weapon: heavy-blaster, faces: [2, 3]}
      port-blaster: {weapon: heavy-blaster, faces: [1, 6]}
      starboard-blaster: {weapon: heavy-blaster, faces: [3, 4]}
      stern-blaster: {weapon: heavy-blaster, faces: [5]}
      bow-tube: {weapon: neutronic-missile, faces: [2]}
      port-tube: {weapon: neutronic-missile, faces: [1, 6]}
      starboard-tube: {weapon: neutronic-missile, faces: [3, 4]}

  vraygon-battleship:
    hull: battleship
    art: art/vraygon-battleship.svg
    magazine: 18
    mounts:
      port-bow-blaster-1: {weapon: heavy-blaster, faces: [1, 2]}
      starboard-bow-blaster-1: {weapon: heavy-blaster, faces: [2, 3]}
      port-bow-blaster-2: {weapon: heavy-blaster, faces: [1, 2]}
      starboard-bow-blaster-2: {weapon: heavy-blaster, faces: [2, 3]}
      port-blaster: {weapon: heavy-blaster, faces: [1, 6]}
      starboard-quarter-blaster-1: {weapon: heavy-blaster, faces: [3, 4, 6]}
      port-quarter-blaster: {weapon: heavy-blaster, faces: [5, 6]}
      starboard-quarter-blaster-2: {weapon: heavy-blaster, faces: [4, 5]}
      bow-tube-1: {weapon: neutronic-missile, faces: [2]}
      bow-tube-2: {weapon: neutronic-missile, faces: [2]}
      port-bow-tube: {weapon: neutronic-missile, faces: [1]}
      starboard-bow-tube: {weapon: neutronic-missile, faces: [3]}
      stern-tube: {weapon: neutronic-missile, faces: [5]}

  vraygon-monitor:
    hull: monitor
    art: art/vraygon-monitor.svg
    mounts:
      port-bow-blaster-1: {weapon: heavy-blaster, faces: [1, 2]}
      starboard-bow-blaster: {weapon: heavy-blaster, faces: [2, 3]}
      port-blaster: {weapon: heavy-blaster, faces: [1, 6]}
      starboard-blaster-1: {weapon: heavy-blaster, faces: [3, 4]}
      stern-blaster: {weapon: heavy-blaster, faces: [4, 5, 6]}
      starboard-blaster-2: {weapon: heavy-blaster, faces: [3, 4]}
      port-bow-blaster-2: {weapon: heavy-blaster, faces: [1, 2]}
      bow-tube-1: {weapon: neutronic-missile, faces: [2]}
      bow-tube-2: {weapon: neutronic-missile, faces: [2]}
      port-bow-tube: {weapon: neutronic-missile, faces: [1]}
      starboard-bow-tube: {weapon: neutronic-missile, faces: [3]}
      stern-tube: {weapon: neutronic-missile, faces: [5]}
