# yaml-language-server: $schema=../../../schemas/fleet.json
ships:
  zandrax-corvette:
    hull: corvette
    mounts:
      bow-blaster: {weapon: blaster-beam, faces: [2]}

  zandrax-frigate:
    hull: frigate
    mounts:
      bow-laser: {weapon: laser-cannon, faces: [1, 2, 3]}

  zandrax-destroyer:
    hull: destroyer
    mounts:
      port-bow-laser: {weapon: laser-cannon, faces: [1, 2]}
      starboard-bow-laser: {weapon: laser-cannon, faces: [2, 3]}
      bow-tube: {weapon: neutronic-missile, faces: [2]}

  zandrax-missile-destroyer:
    hull: missile-destroyer
    mounts:
      bow-laser: {weapon: laser-cannon, faces: [1, 2, 3]}
      stern-tube: {weapon: neutronic-missile, faces: [5]}
      bow-torpedo: {weapon: plasma-torpedo, faces: [2]}

  zandrax-light-cruiser:
    hull: light-cruiser
    magazine: 12
    mounts:
      port-bow-laser: {weapon: laser-cannon, faces: [1, 2]}
      starboard-bow-laser: {weapon: laser-cannon, faces: [2, 3]}
      bow-laser: {weapon: laser-cannon, faces: [1, 2, 3]}
      bow-tube: {weapon: neutronic-missile, faces: [2]}
      bow-torpedo: {weapon: plasma-torpedo, faces: [2]}

  zandrax-heavy-cruiser:
    hull: heavy-cruiser
    mounts:
      port-bow-laser-1: {weapon: laser-cannon, faces: [1, 2]}
      starboard-bow-laser-1: {weapon: laser-cannon, faces: [2, 3]}
      port-bow-laser-2: {weapon: laser-cannon, faces: [1, 2]}
      starboard-bow-laser-2: {weapon: laser-cannon, faces: [2, 3]}
      stern-laser: {weapon: laser-cannon, faces: [5]}
      bow-tube-1: {weapon: neutronic-missile, faces: [2]}
      bow-tube-2: {weapon: neutronic-missile, faces: [2]}
      bow-torpedo: {weapon: plasma-torpedo, faces: [2]}

  zandrax-battleship:
    hull: battleship
    magazine: 26
    mounts:
      port-bow-laser-1: {weapon: laser-cannon, faces: [1, 2]}
      port-bow-laser-2: {weapon: laser-cannon, faces: [1, 2]}
      bow-laser-1: {weapon: laser-cannon, faces: [2]}
      bow-laser-2: {weapon: laser-cannon, faces: [2]}
      starboard-bow-laser-1: {weapon: laser-cannon, faces: [2, 3]}
      starboard-bow-laser-2: {weapon: laser-cannon, faces: [2, 3]}
      port-laser: {weapon: laser-cannon, faces: [1, 2, 6]}
      starboard-laser: {weapon: laser-cannon, faces: [2, 3, 4]}
      bow-tube-1: {weapon: neutronic-missile, faces: [2]}
      bow-tube-2: {weapon: neutronic-missile, faces: [2]}
      bow-tube-3: {weapon: neutronic-missile, faces: [2]}
      bow-tube-4: {weapon: neutronic-missile, faces: [2]}
      bow-torpedo-1: {weapon: plasma-torpedo, faces: [2]}
      bow-torpedo-2: {weapon: plasma-torpedo, faces: [2]}
      bow-torpedo-3: {weapon: plasma-torpedo, faces: [2]}

  zandrax-wall-ship:
    hull: wall-ship
    mounts:
      port-bow-laser: {weapon: laser-cannon, faces: [1, 2]}
      starboard-bow-laser: {weapon: laser-cannon, faces: [2, 3]}
