# yaml-language-server: $schema=../../../schemas/fleet.json
ships:
  krelath-frigate:
    hull: frigate
    art: art/krelath-frigate.svg
    mounts:
      turret-blaster: {weapon: blaster-beam, faces: [1, 2, 3, 4, 5, 6]}

  krelath-destroyer:
    hull: destroyer
    art: art/krelath-destroyer.svg
    mounts:
      port-blaster: {weapon: blaster-beam, faces: [1, 2, 6]}
      starboard-blaster: {weapon: blaster-beam, faces: [2, 3, 4]}
      bow-torpedo: {weapon: plasma-torpedo, faces: [2]}

  krelath-missile-destroyer:
    hull: missile-destroyer
    art: art/krelath-missile-destroyer.svg
    mounts:
      bow-blaster: {weapon: blaster-beam, faces: [1, 2, 3]}
      bow-torpedo-1: {weapon: plasma-torpedo, faces: [2]}
      bow-torpedo-2: {weapon: plasma-torpedo, faces: [2]}

  krelath-strike-cruiser:
    hull: strike-cruiser
    art: art/krelath-strike-cruiser.svg
    mounts:
      port-bow-blaster: {weapon: blaster-beam, faces: [1, 2]}
      starboard-bow-blaster: {weapon: blaster-beam, faces: [2, 3]}
      bow-torpedo-1: {weapon: plasma-torpedo, faces: [2]}
      bow-torpedo-2: {weapon: plasma-torpedo, faces: [2]}
      bow-tube: {weapon: neutronic-missile, faces: [2]}

  krelath-light-cruiser:
    hull: light-cruiser
    art: art/krelath-light-cruiser.svg
    mounts:
      stern-blaster: {weapon: blaster-beam, faces: [4, 5, 6]}
      port-bow-blaster: {weapon: blaster-beam, faces: [1, 2]}
      starboard-bow-blaster: {weapon: blaster-beam, faces: [2, 3]}
      bow-torpedo: {weapon: plasma-torpedo, faces: [2]}

  krelath-heavy-cruiser:
    hull: heavy-cruiser
    art: art/krelath-heavy-cruiser.svg
    magazine: 20
    mounts:
      port-bow-blaster-1: {weapon: blaster-beam, faces: [1, 2]}
      starboard-bow-blaster-1: {weapon: blaster-beam, faces: [2, 3]}
      port-bow-blaster-2: {weapon: blaster-beam, faces: [1, 2]}
      starboard-bow-blaster-2: {weapon: blaster-beam, faces: [2, 3]}
      stern-blaster: {weapon: blaster-beam, faces: [4, 5, 6]}
      bow-tube-1: {weapon: neutronic-missile, faces: [2]}
      bow-tube-2: {weapon: neutronic-missile, faces: [2]}
      port-bow-tube: {weapon: neutronic-missile, faces: [1, 2]}
      starboard-bow-tube: {weapon: neutronic-missile, faces: [2, 3]}
      stern-tube: {weapon: neutronic-missile, faces: [5]}

  krelath-battleship:
    hull: battleship
    art: art/krelath-battleship.svg
    magazine: 26
    mounts:
      port-bow-blaster-1: {weapon: blaster-beam, faces: [1, 2]}
      port-bow-blaster-2: {weapon: blaster-beam, faces: [1, 2]}
      bow-blaster-1: {weapon: blaster-beam, faces: [2]}
      bow-blaster-2: {weapon: blaster-beam, faces: [2]}
      starboard-bow-blaster-1: {weapon: blaster-beam, faces: [2, 3]}
      starboard-bow-blaster-2: {weapon: blaster-beam, faces: [2, 3]}
      stern-blaster-1: {weapon: blaster-beam, faces: [5]}
      stern-blaster-2: {weapon: blaster-beam, faces: [5]}
      stern-torpedo: {weapon: plasma-torpedo, faces: [5]}
      bow-torpedo-1: {weapon: plasma-torpedo, faces: [2]}
      bow-torpedo-2: {weapon: plasma-torpedo, faces: [2]}
      port-bow-torpedo: {weapon: plasma-torpedo, faces: [1, 2]}
      starboard-bow-torpedo: {weapon: plasma-torpedo, faces: [2, 3]}
      bow-torpedo-3: {weapon: plasma-torpedo, faces: [2]}
      bow-torpedo-4: {weapon: plasma-torpedo, faces: [2]}

  krelath-carrier:
    hull: carrier
    art: art/krelath-carrier.svg
    mounts:
      port-laser: {weapon: laser-cannon, faces: [1, 6]}
      starboard-laser: {weapon: laser-cannon, faces: [3, 4]}
      bow-laser: {weapon: laser-cannon, faces: [2]}
      bow-tube: {weapon: neutronic-missile, faces: [2]}
