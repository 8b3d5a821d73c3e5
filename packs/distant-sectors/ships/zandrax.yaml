# yaml-language-server: $schema=../../../schemas/fleet.json
ships:
  zandrax-corvette:
    hull: corvette
    art: art/zandrax-corvette.svg
    mounts:
      bow-blaster: {weapon: blaster-beam, faces: [2]}

  zandrax-frigate:
    hull: frigate
    art: art/zandrax-frigate.svg
    mounts:
      bow-laser: {weapon: laser-cannon, faces: [1, 2, 3]}

  zandrax-destroyer:
    hull: destroyer
    art: art/zandrax-destroyer.svg
    mounts:
      port-bow-laser: {weapon: laser-cannon, faces: [1, 2]}
      starboard-bow-laser: {weapon: laser-cannon, faces: [2, 3]}
      bow-tube: {weapon: neutronic-missile, faces: [2]}

  zandrax-missile-destroyer:
    hull: missile-destroyer
    art: art/zandrax-missile-destroyer.svg
    mounts:
      bow-laser: {weapon: laser-cannon, faces: [1, 2, 3]}
      stern-tube: {weapon: neutronic-missile, faces: [5]}
      bow-torpedo: {weapon: plasma-torpedo, faces: [2]}

  zandrax-light-cruiser:
    hull: light-cruiser
    art: art/zandrax-light-cruiser.svg
    magazine: 12
    mounts:
      port-bow-laser: {weapon: laser-cannon, faces: [1, 2]}
      starboard-bow-laser: {weapon: laser-cannon, faces: [2, 3]}
      bow-laser: {weapon: laser-cannon, faces: [1, 2, 3]}
      bow-tube: {weapon: neutronic-missile, faces: [2]}
      bow-torpedo: {weapon: plasma-torpedo, faces: [2]}

  zandrax-heavy-cruiser:
    hull: heavy-cruiser
    art: art/zandrax-heavy-cruiser.svg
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
    art: art/zandrax-battleship.svg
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
    art: art/zandrax-wall-ship.svg
    mounts:
      port-bow-laser: {weapon: laser-cannon, faces: [1, 2]}
      starboard-bow-laser: {weapon: laser-cannon, faces: [2, 3]}
