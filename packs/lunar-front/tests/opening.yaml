# yaml-language-server: $schema=../../../schemas/ground-tests.json
tests:
  # Each side has one site, so the packages are nothing, a Charlie, a Lenet, a Bison and a Polar.
  narrow-front:
    extends: road
    rows: "B - - B"
    rules: {opening: {compensated: true}}
    buildings: {west: {at: [0, 0], owner: union}, east: {at: [3, 0], owner: xenon}}

  wide-front:
    extends: narrow-front
    rows: |
      B - - - - - - - - - - - - -
      - - - - - - - - - - - - - B
    buildings: {east: {at: [13, 1]}}

  long-front:
    extends: narrow-front
    rows: "B - - - - - - - - - - - - - B"
    buildings: {east: {at: [14, 0]}}

  on-a-map-that-turns-onto-itself-xenon-has-the-images-of-the-unions-sites:
    extends: wide-front
    steps:
      - expect:
          offer:
            sites:
              - [[0, 1], [1, 0], [1, 1], [2, 0], [2, 1], [3, 0]]
              - [[13, 0], [12, 1], [12, 0], [11, 1], [11, 0], [10, 1]]
            packages: {0: [], 8: [Kilroy, Lenet], 31: [Polar, Polar, Polar, Polar, Charlie, Charlie]}

  on-other-maps-sites-go-by-distance-from-home-then-from-the-enemy-then-by-row:
    extends: wide-front
    terrain: {odd-one: {type: hill, at: [6, 0]}}
    steps:
      - expect: {offer: {sites: {1: [[13, 0], [12, 1], [12, 0], [11, 0], [11, 1], [10, 0]]}}}

  sites-lie-within-five-hexes-of-home:
    extends: long-front
    steps:
      - expect: {offer: {sites: [[[1, 0], [2, 0], [3, 0], [4, 0], [5, 0]], [[13, 0], [12, 0], [11, 0], [10, 0], [9, 0]]]}}

  sites-lie-strictly-nearer-home-than-the-enemys-base:
    extends: narrow-front
    rows: "B - - - B"
    buildings: {east: {at: [4, 0]}}
    steps:
      - expect: {offer: {sites: [[[1, 0]], [[3, 0]]]}}

  sites-lie-past-a-sides-own-units-and-buildings-but-not-beside-an-enemy:
    extends: long-front
    terrain: {works: {type: factory, at: [2, 0]}}
    buildings: {works: {at: [2, 0], owner: union}}
    sides: {union: {pieces: {tank: {type: bison, at: [1, 0]}}}, xenon: {pieces: {enemy: {type: bison, at: [5, 0]}}}}
    steps:
      - expect: {offer: {sites: [[[3, 0]], [[13, 0]]]}}

  sites-do-not-lie-past-ground-that-is-closed-to-treads:
    extends: long-front
    terrain: {ridge: {type: mountain, at: [3, 0]}}
    steps:
      - expect: {offer: {sites: [[[1, 0], [2, 0]], [[13, 0], [12, 0]]]}}

  sites-do-not-lie-past-a-building-of-others:
    extends: long-front
    terrain: {works: {type: factory, at: [12, 0]}}
    steps:
      - expect: {offer: {sites: [[[1, 0]], [[13, 0]]]}}

  listed-sites-receive-the-package-in-their-order:
    extends: long-front
    sides: {union: {sites: [[4, 0], [2, 0], [1, 0]]}, xenon: {sites: [[10, 0], [13, 0]]}}
    steps:
      - expect: {offer: {sites: [[[4, 0], [2, 0]], [[10, 0], [13, 0]]], asked: 7}}
      - do: [{bid: 5}, {command: bid}, {command: bid}, {command: bid}, end-turn]
      - do: [{command: bid}, {bid: 8}, end-turn]
        expect: {A-charlie-1: {at: [4, 0]}, A-lenet-1: {at: [2, 0]}}

  a-listed-site-that-does-not-qualify-is-explained:
    extends: long-front
    sides: {union: {sites: [[9, 0]]}, xenon: {sites: [[13, 0]]}}
    steps:
      - log: [no compensated opening, "[9, 0]"]
        expect: {offer: null, side: union, turn: 1}

  a-side-without-a-base-is-explained:
    extends: narrow-front
    buildings: {east: {$delete: true}}
    steps:
      - log: [Xenon has no base]
        expect: {offer: null, side: union, turn: 1}

  a-side-without-a-site-is-explained:
    extends: narrow-front
    rows: "B M - B"
    steps:
      - log: [no free cell]
        expect: {offer: null, side: union, turn: 1}

  packages-too-large-for-the-sites-are-dropped:
    extends: narrow-front
    steps:
      - expect: {offer: {packages: [[], [Charlie], [Lenet], [Bison], [Polar]]}}

  a-bid-is-found-by-halves-and-answers-can-be-taken-back:
    extends: wide-front
    steps:
      - refused: [{bid: 16}, end-turn]
        expect: {offer: {asked: 15}}
      - {do: [{command: bid}], expect: {offer: {asked: 23}}}
      - {do: [{bid: 20}], expect: {offer: {asked: 17}}}
      - {do: [{command: bid}], expect: {offer: {asked: 18}}}
      - {do: [undo, undo], expect: {offer: {asked: 23}}}
      - {do: [{bid: 16}], expect: {offer: {asked: null}}}
      - {do: [end-turn], refused: [undo], expect: {side: xenon, offer: {asked: 15}}}

  accepting-a-package-that-was-turned-down-reopens-those-below-it:
    extends: wide-front
    steps:
      - {do: [{command: bid}, {bid: 4}], expect: {offer: {asked: 1}}}

  the-lower-bidder-moves-second-in-every-turn-and-receives-what-it-bid:
    extends: narrow-front
    rules: {battle: {max-turns: 2}}
    steps:
      - do: [{command: bid}, {bid: 3}, end-turn, {command: bid}, {command: bid}, {bid: 4}, end-turn]
        expect:
          {turn: 1, side: xenon, sides: {xenon: {units: 0}}, A-bison-1: {at: [1, 0], strength: 8, experience: 0, spent: false}}
      - {do: [end-turn], expect: {turn: 1, side: union}}
      - {do: [end-turn], expect: {turn: 2, side: xenon}}
      - {do: [end-turn], expect: {side: union, over: false}}
      - {do: [end-turn], expect: {winner: xenon}}

  a-coin-may-give-a-tie-to-the-union:
    extends: narrow-front
    steps:
      - dice: {coin: 1}
        do: [{bid: 1}, {command: bid}, end-turn, {bid: 1}, {command: bid}, end-turn]
        expect: {side: xenon, A-charlie-1: {at: [1, 0]}}

  a-coin-may-give-a-tie-to-xenon:
    extends: narrow-front
    steps:
      - dice: {coin: 2}
        do: [{bid: 1}, {command: bid}, end-turn, {bid: 1}, {command: bid}, end-turn]
        expect: {side: union, B-charlie-1: {at: [2, 0]}}

  with-no-deal-the-sides-may-open-normally:
    extends: narrow-front
    steps:
      - do: &refusal [{command: bid}, {command: bid}, {command: bid}, end-turn]
      - do: *refusal
        log: [Neither side]
      - do: [end-turn]
        expect: {offer: null, side: union, sides: {union: {units: 0}, xenon: {units: 0}}}

  with-no-deal-the-sides-may-bid-again:
    extends: narrow-front
    steps:
      - do: *refusal
      - do: *refusal
      - do: [{bid: 0}, end-turn]
      - do: *refusal
        expect: {offer: null, side: xenon, sides: {union: {units: 0}}}
