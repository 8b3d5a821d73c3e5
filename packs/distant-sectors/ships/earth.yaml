# yaml-language-server: $schema=../../../schemas/fleet.json
ships:
  earth-frigate:
    hull: frigate
    art: art/earth-frigate.svg
    mounts:
      turret-laser: {weapon: laser-cannon, faces: [1, 2, 3, 4, 5, 6]}

  earth-destroyer:
    hull: destroyer
    art: art/earth-destroyer.svg
    mounts:
      bow-laser: {weapon: laser-cannon, faces: [1, 2, 3]}
      stern-laser: {weapon: laser-cannon, faces: [4, 5, 6]}
      bow-tube: {weapon: neutronic-missile, faces: [2]}

  earth-missile-destroyer:
    hull: missile-destroyer
    art: art/earth-missile-destroyer.svg
    mounts:
      turret-laser: {weapon: laser-cannon, faces: [1, 2, 3, 4, 5, 6]}
      bow-tube-1: {weapon: neutronic-missile, faces: [2]}
      bow-tube-2: {weapon: neutronic-missile, faces: [2]}

  earth-light-cruiser:
    hull: light-cruiser
    art: art/earth-light-cruiser.svg
    magazine: 8
    mounts:
      port-laser: {weapon: laser-cannon, faces: [1, 2, 6]}
      starboard-laser: {weapon: laser-cannon, faces: [2, 3, 4]}
      stern-laser: {weapon: laser-cannon, faces: [4, 5, 6]}
      bow-tube-1: {weapon: neutronic-missile, faces: [2]}
      bow-tube-2: {weapon: neutronic-missile, faces: [2]}

  earth-heavy-cruiser:
    hull: heavy-cruiser
    art: art/earth-heavy-cruiser.svg
    mounts:
      bow-laser: {weapon: laser-cannon, faces: [1, 2, 3]}
      port-laser: {weapon: laser-cannon, faces: [1, 2, 6]}
      starboard-laser: {weapon: laser-cannon, faces: [2, 3, 4]}
      broadside-laser: {weapon: laser-cannon, faces: [1, 3, 4, 6]}
      stern-laser: {weapon: laser-cannon, faces: [4, 5, 6]}
      bow-tube: {weapon: neutronic-missile, faces: [2]}
      port-bow-tube: {weapon: neutronic-missile, faces: [1, 2]}
      starboard-bow-tube: {weapon: neutronic-missile, faces: [2, 3]}

  earth-battleship:
    hull: battleship
    art: art/earth-battleship.svg
    mounts:
      bow-laser: {weapon: laser-cannon, faces: [1, 2, 3]}
      port-bow-laser: {weapon: laser-cannon, faces: [1, 2]}
      starboard-bow-laser: {weapon: laser-cannon, faces: [2, 3]}
      broadside-laser: {weapon: laser-cannon, faces: [1, 3, 4, 6]}
      port-laser: {weapon: laser-cannon, faces: [1, 6]}
      starboard-laser: {weapon: laser-cannon, faces: [3, 4]}
      stern-laser-1: {weapon: laser-cannon, faces: [4, 5, 6]}
      stern-laser-2: {weapon: laser-cannon, faces: [4, 5, 6]}
      bow-tube-1: {weapon: neutronic-missile, faces: [2]}
      bow-tube-2: {weapon: neutronic-missile, faces: [2]}
      port-tube: {weapon: neutronic-missile, faces: [1, 6]}
      starboard-tube: {weapon: neutronic-missile, faces: [3, 4]}
      stern-tube: {weapon: neutronic-missile, faces: [5]}

  earth-gunstar-battlecruiser:
    hull: gunstar-battlecruiser
    art: art/earth-gunstar-battlecruiser.svg
    mounts:
      bow-laser: {weapon: laser-cannon, faces: [1, 2, 3]}
      port-laser: {weapon: laser-cannon, faces: [1, 2, 6]}
      starboard-laser: {weapon: laser-cannon, faces: [2, 3, 4]}
      bow-tube: {weapon: neutronic-missile, faces: [2]}
      port-bow-tube: {weapon: neutronic-missile, faces: [1, 2]}
      starboard-bow-tube: {weapon: neutronic-missile, faces: [2, 3]}
      spinal-cannon: {weapon: photonic-cannon, faces: [2]}

  earth-command-ship:
    hull: command-ship
    art: art/earth-command-ship.svg
    mounts:
      port-bow-laser: {weapon: laser-cannon, faces: [1, 2]}
      bow-laser: {weapon: laser-cannon, faces: [2]}
      starboard-bow-laser: {weapon: laser-cannon, faces: [2, 3]}
      stern-laser: {weapon: laser-cannon, faces: [5]}
      bow-tube: {weapon: neutronic-missile, faces: [2]}
      port-bow-tube: {weapon: neutronic-missile, faces: [1, 2]}
      starboard-bow-tube: {weapon: neutronic-missile, faces: [2, 3]}
