# Maps that no player was tuned on, mirrored by a half turn. Those without a description were drawn at random.
scenarios:
  the-pass:
    tags: [unseen]
    description: One gap in a mountain wall.
    rows: |
      . . h . . . M M M M . . . . . h
      . F . . . h M M M M . h . . . .
      . . - . . . . M M M . . . F . .
      B - - . h . . h M . w . . . h .
      . . . - - - - - - - - - - . . .
      . h . . . w . M h . . h . - - B
      . . F . . . M M M . . . . - . .
      . . . . h . M M M M h . . . F .
      h . . . . . M M M M . . . h . .
    buildings:
      works-1: {at: [1, 1], owner: union, stored: {grizzly: {type: grizzly}, atlas: {type: atlas}}}
      depot-2: {at: [13, 2], stored: {rabbit: {type: rabbit}}}
      union-base: {at: [0, 3], owner: union}
      xenon-base: {at: [15, 5], owner: xenon}
      depot-5: {at: [2, 6], stored: {rabbit: {type: rabbit}}}
      works-6: {at: [14, 7], owner: xenon, stored: {grizzly: {type: grizzly}, atlas: {type: atlas}}}
    sides:
      union: &the-pass
        pieces:
          polar: {type: polar, count: 2}
          bison: {type: bison, count: 2}
          hadrian: {type: hadrian, count: 2}
          charlie: {type: charlie, count: 2}
          hunter: {type: hunter}
          seeker: {type: seeker}
      xenon: *the-pass

  crossroads:
    tags: [unseen]
    description: Roads that meet between four factories.
    rows: |
      B - . . h . . . - . . - . . . . h M
      . . - . . . F . - h . . - . h . . M
      . F . - . . h . - . . . . - . . . .
      h . . . - . . . - . w . . . F . h .
      . . w . . - - - - . . . h . . . . .
      . . . . . h . . . - - - - . . w . .
      . h . F . . . w . - . . . - . . . h
      . . . . - . . . . - . h . . - . F .
      M . . h . - . . h - . F . . . - . .
      M h . . . . - . . - . . . h . . - B
    buildings:
      union-base: {at: [0, 0], owner: union}
      depot-2: {at: [6, 1], stored: {slagger: {type: slagger}}}
      works-3: {at: [1, 2], owner: union, stored: {bison: {type: bison}}}
      depot-4: {at: [14, 3], stored: {slagger: {type: slagger}}}
      depot-5: {at: [3, 6], stored: {slagger: {type: slagger}}}
      works-6: {at: [16, 7], owner: xenon, stored: {bison: {type: bison}}}
      depot-7: {at: [11, 8], stored: {slagger: {type: slagger}}}
      xenon-base: {at: [17, 9], owner: xenon}
    sides:
      union: &crossroads
        pieces:
          titan: {type: titan, count: 2}
          lenet: {type: lenet, count: 2}
          rabbit: {type: rabbit}
          octopus: {type: octopus}
          panther: {type: panther, count: 2}
          kilroy: {type: kilroy}
          mule: {type: mule}
      xenon: *crossroads

  skirmish:
    tags: [unseen]
    description: A handful of units at close quarters.
    rows: |
      h . . w . . . . . M
      B - . . h . h . . .
      . F - . . - - . h .
      . h . - - . . - F .
      . . . h . h . . - B
      M . . . . . w . . h
    buildings:
      union-base: {at: [0, 1], owner: union}
      works-2: {at: [1, 2], owner: union, stored: {charlie: {type: charlie}}}
      works-3: {at: [8, 3], owner: xenon, stored: {charlie: {type: charlie}}}
      xenon-base: {at: [9, 4], owner: xenon}
    sides:
      union: &skirmish
        pieces:
          bison: {type: bison}
          lenet: {type: lenet}
          lynx: {type: lynx}
          kilroy: {type: kilroy}
          charlie: {type: charlie}
      xenon: *skirmish

  craters:
    tags: [unseen]
    description: Rifts all over, with aircraft to cross them.
    rows: |
      . . h . . v v . . . M . h . . . . h . M
      . B . . . v . . h . . . . . . w . . . .
      . . - - . . . F . . . w . v . . . F . h
      . F . . - - . . . . . . . v v . . . . .
      . v v . . . - - . v - - . . . h . v . .
      . . v . h . . . - - v . - - . . . v v .
      . . . . . v v . . . . . . . - - . . F .
      h . F . . . v . w . . . F . . . - - . .
      . . . . w . . . . . . h . . v . . . B .
      M . h . . . . h . M . . . v v . . h . .
    buildings:
      union-base: {at: [1, 1], owner: union}
      depot-2: {at: [7, 2], stored: {falcon: {type: falcon}, bison: {type: bison}}}
      depot-3: {at: [17, 2], stored: {falcon: {type: falcon}, bison: {type: bison}}}
      works-4: {at: [1, 3], owner: union, stored: {polar: {type: polar}}}
      works-5: {at: [18, 6], owner: xenon, stored: {polar: {type: polar}}}
      depot-6: {at: [2, 7], stored: {falcon: {type: falcon}, bison: {type: bison}}}
      depot-7: {at: [12, 7], stored: {falcon: {type: falcon}, bison: {type: bison}}}
      xenon-base: {at: [18, 8], owner: xenon}
    sides:
      union: &craters
        pieces:
          slagger: {type: slagger, count: 2}
          grizzly: {type: grizzly, count: 2}
          hawkeye: {type: hawkeye}
          eagle: {type: eagle}
          hadrian: {type: hadrian}
          pelican: {type: pelican}
          charlie: {type: charlie, count: 2}
          kilroy: {type: kilroy}
      xenon: *craters

  ash-field:
    tags: [unseen]
    rows: |
      . . . . . h h . . M w .
      . F . . . h h h w w . .
      . . . . . h . h h . . .
      . . . . . - - - - - - B
      B - - - - - - . . . . .
      . . . h h . h . . . . .
      . . w w h h h . . . F .
      . w M . . h h . . . . .
    buildings:
      union-base: {at: [0, 4], owner: union}
      xenon-base: {at: [11, 3], owner: xenon}
      works-1: {at: [1, 1], owner: union, stored: {charlie: {type: charlie}}}
      works-2: {at: [10, 6], owner: xenon, stored: {charlie: {type: charlie}}}
    sides:
      union: &ash-field
        pieces:
          grizzly: {type: grizzly, count: 2}
          lenet: {type: lenet}
          polar: {type: polar}
          hadrian: {type: hadrian}
          lynx: {type: lynx}
          charlie: {type: charlie}
          panther: {type: panther}
      xenon: *ash-field

  basalt:
    tags: [unseen]
    rows: |
      . . . . . h . . . . . . . . .
      . F . . h . . . . w . . . . .
      . . . . . . . . . w - - - - B
      . . w w . h h - - - - . h . .
      . . h . - - - - h h . w w . .
      B - - - - w . . . . . . . . .
      . . . . . w . . . . h . . F .
      . . . . . . . . . h . . . . .
    buildings:
      union-base: {at: [0, 5], owner: union}
      xenon-base: {at: [14, 2], owner: xenon}
      works-1: {at: [1, 1], owner: union, stored: {grizzly: {type: grizzly}}}
      works-2: {at: [13, 6], owner: xenon, stored: {grizzly: {type: grizzly}}}
    sides:
      union: &basalt
        pieces:
          lenet: {type: lenet, count: 2}
          bison: {type: bison, count: 2}
          lynx: {type: lynx, count: 2}
          charlie: {type: charlie}
          kilroy: {type: kilroy}
      xenon: *basalt

  cinders:
    tags: [unseen]
    rows: |
      . . . . . w . . . . . . . . .
      . F . M . . . . h . . . v . .
      . . . . w . . . . . . . v v .
      B - . . . . . . . . h h . . .
      . - - - - - - - - . . h M . .
      . . M h . . - - - - - - - - .
      . . . h h . . . . . . . . - B
      . v v . . . . . . . w . . . .
      . . v . . . h . . . . M . F .
      . . . . . . . . . w . . . . .
    buildings:
      union-base: {at: [0, 3], owner: union}
      xenon-base: {at: [14, 6], owner: xenon}
      works-1: {at: [1, 1], owner: union, stored: {polar: {type: polar}}}
      works-2: {at: [13, 8], owner: xenon, stored: {polar: {type: polar}}}
    sides:
      union: &cinders
        pieces:
          bison: {type: bison, count: 2}
          slagger: {type: slagger}
          titan: {type: titan}
          lynx: {type: lynx}
          charlie: {type: charlie, count: 2}
      xenon: *cinders

  dust-bowl:
    tags: [unseen]
    rows: |
      . . . h h h . . h . . . . . .
      B - - . . . . . . F . . . . .
      . . - - - - - w . . . . F . .
      . h . . h . - - . . w . . . .
      . . . . w . . - - . h . . h .
      . . F . . . . w - - - - - . .
      . . . . . F . . . . . . - - B
      . . . . . . h . . h h h . . .
    buildings:
      union-base: {at: [0, 1], owner: union}
      xenon-base: {at: [14, 6], owner: xenon}
      works-1: {at: [2, 5], owner: union, stored: {bison: {type: bison}}}
      works-2: {at: [12, 2], owner: xenon, stored: {bison: {type: bison}}}
      depot-1: {at: [5, 6], stored: {lenet: {type: lenet}}}
      depot-2: {at: [9, 1], stored: {lenet: {type: lenet}}}
    sides:
      union: &dust-bowl
        pieces:
          lenet: {type: lenet}
          bison: {type: bison, count: 2}
          rabbit: {type: rabbit}
          lynx: {type: lynx}
          charlie: {type: charlie}
          kilroy: {type: kilroy}
          eagle: {type: eagle}
          seeker: {type: seeker}
      xenon: *dust-bowl

  ejecta:
    tags: [unseen]
    rows: |
      . . . . . . . h h . . .
      . . . . F . . . h . . .
      B - - - - . . . h . . .
      . . . . - - - M . F . .
      . . F . M - - - . . . .
      . . . h . . . - - - - B
      . . . h . . . F . . . .
      . . . h h . . . . . . .
    buildings:
      union-base: {at: [0, 2], owner: union}
      xenon-base: {at: [11, 5], owner: xenon}
      works-1: {at: [2, 4], owner: union, stored: {titan: {type: titan}}}
      works-2: {at: [9, 3], owner: xenon, stored: {titan: {type: titan}}}
      depot-1: {at: [4, 1], stored: {lynx: {type: lynx}}}
      depot-2: {at: [7, 6], stored: {lynx: {type: lynx}}}
    sides:
      union: &ejecta
        pieces:
          slagger: {type: slagger}
          bison: {type: bison}
          titan: {type: titan}
          octopus: {type: octopus}
          charlie: {type: charlie}
          panther: {type: panther}
          hunter: {type: hunter}
          seeker: {type: seeker}
      xenon: *ejecta

  fault-line:
    tags: [unseen]
    rows: |
      . . . . . F . h h . . . . .
      . . F . . . . . . . . . . .
      . . . . . . . . . . w . h .
      B - - - - - - - v v . h . .
      . . h . v v - - - - - - - B
      . h . w . . . . . . . . . .
      . . . . . . . . . . . F . .
      . . . . . h h . F . . . . .
    buildings:
      union-base: {at: [0, 3], owner: union}
      xenon-base: {at: [13, 4], owner: xenon}
      works-1: {at: [2, 1], owner: union, stored: {lenet: {type: lenet}}}
      works-2: {at: [11, 6], owner: xenon, stored: {lenet: {type: lenet}}}
      depot-1: {at: [5, 0], stored: {slagger: {type: slagger}}}
      depot-2: {at: [8, 7], stored: {slagger: {type: slagger}}}
    sides:
      union: &fault-line
        pieces:
          slagger: {type: slagger}
          polar: {type: polar}
          titan: {type: titan}
          bison: {type: bison}
          hadrian: {type: hadrian}
          charlie: {type: charlie, count: 2}
      xenon: *fault-line

  gravel:
    tags: [unseen]
    rows: |
      . . . . . . h . . . . . . .
      . F . . M . . . F . . - - B
      . . . . . M . . . - - - . .
      . . h . . . - - - - . . . .
      . . . . - - - - . . . h . .
      . . - - - . . . M . . . . .
      B - - . . F . . . M . . F .
      . . . . . . . h . . . . . .
    buildings:
      union-base: {at: [0, 6], owner: union}
      xenon-base: {at: [13, 1], owner: xenon}
      works-1: {at: [1, 1], owner: union, stored: {slagger: {type: slagger}}}
      works-2: {at: [12, 6], owner: xenon, stored: {slagger: {type: slagger}}}
      depot-1: {at: [5, 6], stored: {polar: {type: polar}}}
      depot-2: {at: [8, 1], stored: {polar: {type: polar}}}
    sides:
      union: &gravel
        pieces:
          bison: {type: bison, count: 2}
          grizzly: {type: grizzly, count: 2}
          hadrian: {type: hadrian}
          charlie: {type: charlie, count: 2}
      xenon: *gravel

  highwall:
    tags: [unseen]
    rows: |
      . . . h h . . F . . . .
      . F . h h . . . . . . .
      . . . . h . h w . - - B
      . . . . M - - - - - . .
      . . - - - - - M . . . .
      B - - . w h . h . . . .
      . . . . . . . h h . F .
      . . . . F . . h h . . .
    buildings:
      union-base: {at: [0, 5], owner: union}
      xenon-base: {at: [11, 2], owner: xenon}
      works-1: {at: [1, 1], owner: union, stored: {grizzly: {type: grizzly}}}
      works-2: {at: [10, 6], owner: xenon, stored: {grizzly: {type: grizzly}}}
      depot-1: {at: [4, 7], stored: {lynx: {type: lynx}}}
      depot-2: {at: [7, 0], stored: {lynx: {type: lynx}}}
    sides:
      union: &highwall
        pieces:
          polar: {type: polar}
          bison: {type: bison}
          grizzly: {type: grizzly}
          lynx: {type: lynx, count: 2}
          charlie: {type: charlie, count: 2}
          hunter: {type: hunter}
          seeker: {type: seeker}
      xenon: *highwall

  ironside:
    tags: [unseen]
    rows: |
      . . . . h . . h . F . . h . . .
      . . M . . . . w . . h . h . F .
      . . . . . . . . . . v . . . . .
      B - - . . . . . . w . . . h . .
      . . - - . . . - - - - - - . . .
      . . . - - - - - - . . . - - . .
      . . h . . . w . . . . . . - - B
      . . . . . v . . . . . . . . . .
      . F . h . h . . w . . . . M . .
      . . . h . . F . h . . h . . . .
    buildings:
      union-base: {at: [0, 3], owner: union}
      xenon-base: {at: [15, 6], owner: xenon}
      works-1: {at: [1, 8], owner: union, stored: {bison: {type: bison}}}
      works-2: {at: [14, 1], owner: xenon, stored: {bison: {type: bison}}}
      depot-1: {at: [6, 9], stored: {bison: {type: bison}}}
      depot-2: {at: [9, 0], stored: {bison: {type: bison}}}
    sides:
      union: &ironside
        pieces:
          grizzly: {type: grizzly}
          slagger: {type: slagger}
          lynx: {type: lynx}
          charlie: {type: charlie}
          panther: {type: panther}
      xenon: *ironside

  jetsam:
    tags: [unseen]
    rows: |
      . . . . . . . . . . . . . .
      . . F . . . . . F . . h . .
      . . . . h . w . . . w - - B
      . . . w . . - - - - - - . .
      . . - - - - - - . . w . . .
      B - - w . . . w . h . . . .
      . . h . . F . . . . . F . .
      . . . . . . . . . . . . . .
    buildings:
      union-base: {at: [0, 5], owner: union}
      xenon-base: {at: [13, 2], owner: xenon}
      works-1: {at: [2, 1], owner: union, stored: {charlie: {type: charlie}}}
      works-2: {at: [11, 6], owner: xenon, stored: {charlie: {type: charlie}}}
      depot-1: {at: [5, 6], stored: {slagger: {type: slagger}}}
      depot-2: {at: [8, 1], stored: {slagger: {type: slagger}}}
    sides:
      union: &jetsam
        pieces:
          polar: {type: polar}
          grizzly: {type: grizzly, count: 2}
          slagger: {type: slagger}
          octopus: {type: octopus}
          charlie: {type: charlie}
          panther: {type: panther}
      xenon: *jetsam

  knolls:
    tags: [unseen]
    rows: |
      . . M . F . . . . . . . .
      . . . . . . h h M . . . .
      . . . . h . . h . . . . .
      . F . w . . h . h . . . .
      . . . . . . - - - - - - B
      B - - - - - - . . . . . .
      . . . . h . h . . w . F .
      . . . . . h . . h . . . .
      . . . . M h h . . . . . .
      . . . . . . . . F . M . .
    buildings:
      union-base: {at: [0, 5], owner: union}
      xenon-base: {at: [12, 4], owner: xenon}
      works-1: {at: [1, 3], owner: union, stored: {lenet: {type: lenet}}}
      works-2: {at: [11, 6], owner: xenon, stored: {lenet: {type: lenet}}}
      depot-1: {at: [4, 0], stored: {titan: {type: titan}}}
      depot-2: {at: [8, 9], stored: {titan: {type: titan}}}
    sides:
      union: &knolls
        pieces:
          polar: {type: polar}
          bison: {type: bison}
          titan: {type: titan, count: 2}
          octopus: {type: octopus}
          charlie: {type: charlie}
          kilroy: {type: kilroy}
      xenon: *knolls

  lowland:
    tags: [unseen]
    rows: |
      . . . . . F . h h . . . . . .
      . . F . . . . w . v - - - - B
      . . . . . . . . . - - . h . .
      . . . . . . . - - - . . . . .
      . . . . . - - - . . . . . . .
      . . h . - - . . . . . . . . .
      B - - - - v . w . . . . F . .
      . . . . . . h h . F . . . . .
    buildings:
      union-base: {at: [0, 6], owner: union}
      xenon-base: {at: [14, 1], owner: xenon}
      works-1: {at: [2, 1], owner: union, stored: {charlie: {type: charlie}}}
      works-2: {at: [12, 6], owner: xenon, stored: {charlie: {type: charlie}}}
      depot-1: {at: [5, 0], stored: {grizzly: {type: grizzly}}}
      depot-2: {at: [9, 7], stored: {grizzly: {type: grizzly}}}
    sides:
      union: &lowland
        pieces:
          bison: {type: bison, count: 2}
          grizzly: {type: grizzly}
          hadrian: {type: hadrian}
          charlie: {type: charlie}
          panther: {type: panther}
      xenon: *lowland
