# yaml-language-server: $schema=../../../../schemas/fleet.json
tests:
  the-second-side-deploys-as-the-first-turned-half-way-round:
    sides: {west: {fleet: earth-4}, east: {fleet: earth-4}}
    steps:
      - expect:
          A-frigate-2: {at: [-13, 0], facing: 0}
          A-frigate-1: {at: [-14, 2], facing: 0}
          B-frigate-2: {at: [13, 0], facing: 3}
          B-frigate-1: {at: [14, -2], facing: 3}

  the-heaviest-ship-deploys-in-the-middle-of-the-line:
    sides: {west: {fleet: earth-18}, east: {fleet: earth-4}}
    steps:
      - expect:
          A-destroyer-1: {at: [-12, -2]}
          A-light-cruiser-1: {at: [-13, 0]}
          A-destroyer-2: {at: [-14, 2]}

  more-than-twenty-ships-are-dealt-into-ranks:
    # The line runs 20, 18 ... 2, 1, 3 ... 21, and is dealt into ranks of 11 and 10.
    sides:
      west: {pieces: {scout: {type: earth-frigate, count: 21}}}
      east: {fleet: earth-4}
    steps:
      - expect:
          scout-20: {at: [-8, -10]}
          scout-18: {at: [-11, -8]}
          scout-1: {at: [-13, 0]}
          scout-19: {at: [-20, 10]}
          scout-21: {at: [-18, 10]}

  a-placed-ship-leaves-its-place-in-the-line-empty:
    sides:
      west: {pieces: {scout-1: {type: earth-frigate}, scout-2: {type: earth-frigate, at: [0, 5], facing: 4}}}
      east: {fleet: earth-4}
    steps:
      - expect: {scout-1: {at: [-14, 2], facing: 0}, scout-2: {at: [0, 5], facing: 4}}
