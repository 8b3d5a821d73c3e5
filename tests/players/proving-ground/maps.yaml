# Maps on which the computer players are measured. The sides have the same armies, and the same
# ground by a half turn. Units start around their base.
scenarios:
  open-plain:
    description: Open ground, and tanks.
    rows: |
      . . h . . . . h . . h . . .
      . F . . . h . . . . . . h .
      . . . . . . . . . w . . . .
      B - - - . . . - - - . h . .
      . . h . - - - . . . - - - B
      . . . . w . . . . . . . . .
      . h . . . . . . h . . . F .
      . . . h . . h . . . . h . .
    buildings:
      works-1: {at: [1, 1], owner: union, stored: {lenet: {type: lenet}}}
      union-base: {at: [0, 3], owner: union}
      xenon-base: {at: [13, 4], owner: xenon}
      works-4: {at: [12, 6], owner: xenon, stored: {lenet: {type: lenet}}}
    sides:
      union: &open-plain
        pieces:
          bison: {type: bison, count: 3}
          polar: {type: polar}
          hadrian: {type: hadrian}
          charlie: {type: charlie}
          kilroy: {type: kilroy}
      xenon: *open-plain

  two-bridges:
    description: A rift with two crossings.
    rows: |
      M . h . . . . v v . . . . . . M
      . F . . - - - = v . . h . . h .
      . . - - . h . v = - - - . . . .
      B - . . . . . v v F . . - . . h
      . . - . w . . v v . . w . - . .
      h . . - . . F v v . . . . . - B
      . . . . - - - = v . h . - - . .
      . h . . h . . v = - - - . . F .
      M . . . . . . v v . . . . h . M
    buildings:
      works-1: {at: [1, 1], owner: union, stored: {bison: {type: bison}}}
      union-base: {at: [0, 3], owner: union}
      depot-3: {at: [9, 3], stored: {titan: {type: titan}}}
      depot-4: {at: [6, 5], stored: {titan: {type: titan}}}
      xenon-base: {at: [15, 5], owner: xenon}
      works-6: {at: [14, 7], owner: xenon, stored: {bison: {type: bison}}}
    sides:
      union: &two-bridges
        pieces:
          bison: {type: bison, count: 2}
          grizzly: {type: grizzly}
          octopus: {type: octopus}
          rabbit: {type: rabbit}
          charlie: {type: charlie, count: 2}
          mule: {type: mule}
      xenon: *two-bridges

  highlands:
    description: Hills and peaks, where infantry is at home.
    rows: |
      h h M . . h M h h . . h M M
      . B . h . h h h . F . . M h
      . . - . M . . - - . w . h M
      F . - h . h . w . - - - h .
      . h - - - . w . h . h - . F
      M h . w . - - . . M . - . .
      h M . . F . h h h . h . B .
      M M h . . h h M h . . M h h
    buildings:
      union-base: {at: [1, 1], owner: union}
      depot-2: {at: [9, 1], stored: {lynx: {type: lynx}}}
      works-3: {at: [0, 3], owner: union, stored: {charlie: {type: charlie}}}
      works-4: {at: [13, 4], owner: xenon, stored: {charlie: {type: charlie}}}
      depot-5: {at: [4, 6], stored: {lynx: {type: lynx}}}
      xenon-base: {at: [12, 6], owner: xenon}
    sides:
      union: &highlands
        pieces:
          lenet: {type: lenet, count: 2}
          bison: {type: bison}
          kilroy: {type: kilroy, count: 3}
          charlie: {type: charlie, count: 2}
          hadrian: {type: hadrian}
      xenon: *highlands

  airfield:
    description: Aircraft and what shoots them down.
    rows: |
      . . h . . M M . . M M . . h . . . M
      . F . . . . M . h M . . . . . h . .
      . . - - . . . . . . h . F . . . w .
      B . . - - . . w . . . . . h . . . .
      . h . . - - - - - - - - - - . . h .
      . . . . h . . . . . w . . - - . . B
      . w . . . F . h . . . . . . - - . .
      . . h . . . . . M h . M . . . . F .
      M . . . h . . M M . . M M . . h . .
    buildings:
      works-1: {at: [1, 1], owner: union, stored: {slagger: {type: slagger}}}
      depot-2: {at: [12, 2], stored: {hunter: {type: hunter}}}
      union-base: {at: [0, 3], owner: union}
      xenon-base: {at: [17, 5], owner: xenon}
      depot-5: {at: [5, 6], stored: {hunter: {type: hunter}}}
      works-6: {at: [16, 7], owner: xenon, stored: {slagger: {type: slagger}}}
    sides:
      union: &airfield
        pieces:
          eagle: {type: eagle}
          falcon: {type: falcon}
          seeker: {type: seeker}
          hawkeye: {type: hawkeye}
          bison: {type: bison, count: 2}
          charlie: {type: charlie, count: 2}
          pelican: {type: pelican}
      xenon: *airfield

  long-road:
    description: Far bases, with trucks and motorcycles.
    rows: |
      . . h . . . w . . . . h . h . . . . M . . . h .
      B - - - . . h . . F . . . w . . h . . w . . . .
      . F . - - - . . - . . . - - - - - - . . . h . .
      . . h . . . - - - - - - . . . - . . - - - . F .
      . . . . w . . h . . w . . . F . . h . . - - - B
      . h . . . M . . . . h . h . . . . w . . . h . .
    buildings:
      union-base: {at: [0, 1], owner: union}
      depot-2: {at: [9, 1], stored: {grizzly: {type: grizzly}, charlie: {type: charlie}}}
      works-3: {at: [1, 2], owner: union, stored: {lenet: {type: lenet}, charlie: {type: charlie}}}
      works-4: {at: [22, 3], owner: xenon, stored: {lenet: {type: lenet}, charlie: {type: charlie}}}
      depot-5: {at: [14, 4], stored: {grizzly: {type: grizzly}, charlie: {type: charlie}}}
      xenon-base: {at: [23, 4], owner: xenon}
    sides:
      union: &long-road
        pieces:
          slagger: {type: slagger, count: 2}
          bison: {type: bison, count: 2}
          panther: {type: panther}
          mule: {type: mule, count: 2}
          kilroy: {type: kilroy, count: 2}
          octopus: {type: octopus}
      xenon: *long-road

  depots:
    description: Small armies, and most of the force in neutral factories.
    rows: |
      . . h . . . F . . . . . h . . M
      B . . - . . - . . F . . . . w .
      . - - . - - . h . . h . . . . .
      . F . . h . - - . w . . F . . h
      . . - . . . . . . . . . . - . .
      h . . F . . w . - - . h . . F .
      . . . . . h . . h . - - . - - .
      . w . . . . F . . - . . - . . B
      M . . h . . . . . F . . . h . .
    buildings:
      depot-1: {at: [6, 0], stored: {polar: {type: polar}, rabbit: {type: rabbit}}}
      union-base: {at: [0, 1], owner: union}
      depot-3: {at: [9, 1], stored: {polar: {type: polar}, rabbit: {type: rabbit}}}
      works-4: {at: [1, 3], owner: union, stored: {bison: {type: bison}}}
      depot-5: {at: [12, 3], stored: {polar: {type: polar}, rabbit: {type: rabbit}}}
      depot-6: {at: [3, 5], stored: {polar: {type: polar}, rabbit: {type: rabbit}}}
      works-7: {at: [14, 5], owner: xenon, stored: {bison: {type: bison}}}
      depot-8: {at: [6, 7], stored: {polar: {type: polar}, rabbit: {type: rabbit}}}
      xenon-base: {at: [15, 7], owner: xenon}
      depot-10: {at: [9, 8], stored: {polar: {type: polar}, rabbit: {type: rabbit}}}
    sides:
      union: &depots
        pieces:
          charlie: {type: charlie, count: 3}
          lenet: {type: lenet}
          mule: {type: mule}
      xenon: *depots

  siege:
    description: Heavy armour, fixed guns and mines.
    rows: |
      M . . h . . w . M . . w . . h M
      . . F . . . h . . h . . . . . h
      . B . - - . . . . . F . h . . .
      . . h . . - - . - . . . . . w .
      . w . . . . . - . - - . . h . .
      . . . h . F . . . . . - - . B .
      h . . . . . h . . h . . . F . .
      M h . . w . . M . w . . h . . M
    buildings:
      works-1: {at: [2, 1], owner: union, stored: {atlas: {type: atlas}, trigger: {type: trigger}, bison: {type: bison}}}
      union-base: {at: [1, 2], owner: union}
      depot-3: {at: [10, 2], stored: {octopus: {type: octopus}}}
      depot-4: {at: [5, 5], stored: {octopus: {type: octopus}}}
      xenon-base: {at: [14, 5], owner: xenon}
      works-6: {at: [13, 6], owner: xenon, stored: {atlas: {type: atlas}, trigger: {type: trigger}, bison: {type: bison}}}
    sides:
      union: &siege
        pieces:
          giant: {type: giant}
          polar: {type: polar, count: 2}
          titan: {type: titan}
          hadrian: {type: hadrian}
          mule: {type: mule}
          kilroy: {type: kilroy, count: 2}
      xenon: *siege

  islands:
    description: Mountains that only aircraft and infantry cross.
    rows: |
      . . h . . . M M M M . . h . . .
      . F . . . . M M M M . . . . w .
      . . - - . . M M M M . F - . . .
      B . . - h . v M M v . . - . h .
      . h . - . . v M M v . h - . . B
      . . . - F . M M M M . . - - . .
      . w . . . . M M M M . . . . F .
      . . . h . . M M M M . . . h . .
    buildings:
      works-1: {at: [1, 1], owner: union, stored: {grizzly: {type: grizzly}}}
      depot-2: {at: [11, 2], stored: {bison: {type: bison}}}
      union-base: {at: [0, 3], owner: union}
      xenon-base: {at: [15, 4], owner: xenon}
      depot-5: {at: [4, 5], stored: {bison: {type: bison}}}
      works-6: {at: [14, 6], owner: xenon, stored: {grizzly: {type: grizzly}}}
    sides:
      union: &islands
        pieces:
          pelican: {type: pelican, count: 2}
          bison: {type: bison, count: 2}
          titan: {type: titan}
          seeker: {type: seeker}
          charlie: {type: charlie, count: 2}
          eagle: {type: eagle}
      xenon: *islands

  wastes:
    description: Broken ground, and buggies.
    rows: |
      . w . . w w . . . . h . w . . .
      B - . . w . . h . w . . . w w .
      . F - - . . . w . . w . F . . h
      . w . . - - . . - - . . . w . .
      . . w . . . - - . . - - . . w .
      h . . F . w . . w . . . - - F .
      . w w . . . w . h . . w . . - B
      . . . w . h . . . . w w . . w .
    buildings:
      union-base: {at: [0, 1], owner: union}
      works-2: {at: [1, 2], owner: union, stored: {slagger: {type: slagger}}}
      depot-3: {at: [12, 2], stored: {lenet: {type: lenet, count: 2}}}
      depot-4: {at: [3, 5], stored: {lenet: {type: lenet, count: 2}}}
      works-5: {at: [14, 5], owner: xenon, stored: {slagger: {type: slagger}}}
      xenon-base: {at: [15, 6], owner: xenon}
    sides:
      union: &wastes
        pieces:
          rabbit: {type: rabbit, count: 2}
          lynx: {type: lynx, count: 2}
          bison: {type: bison, count: 2}
          charlie: {type: charlie}
          panther: {type: panther}
      xenon: *wastes

  broad-front:
    description: A middling battle of all arms.
    rows: |
      M . h . . . . w . . h . h . . w . . h . M M
      . . F . . . h . . . . w . . . . . . . . h M
      . . . - - . . . F . . . . M M . h . . . . h
      . h . . . - - . . . . . . . M . . . . F . .
      B - - - - - - . h . v . . h . . w . . . . .
      . . h . . . . - - - = v . . . . . h . . w .
      . w . . h . . . . . v = - - - . . . . h . .
      . . . . . w . . h . . v . h . - - - - - - B
      . . F . . . . M . . . . . . . - - . . . h .
      h . . . . h . M M . . . . F . . . - - . . .
      M h . . . . . . . . w . . . . h . . . F . .
      M M . h . . w . . h . h . . w . . . . h . M
    buildings:
      works-1: {at: [2, 1], owner: union, stored: {titan: {type: titan}, lenet: {type: lenet}}}
      depot-2: {at: [8, 2], stored: {bison: {type: bison}, charlie: {type: charlie}}}
      depot-3: {at: [19, 3], stored: {bison: {type: bison}, charlie: {type: charlie}}}
      union-base: {at: [0, 4], owner: union}
      xenon-base: {at: [21, 7], owner: xenon}
      depot-6: {at: [2, 8], stored: {bison: {type: bison}, charlie: {type: charlie}}}
      depot-7: {at: [13, 9], stored: {bison: {type: bison}, charlie: {type: charlie}}}
      works-8: {at: [19, 10], owner: xenon, stored: {titan: {type: titan}, lenet: {type: lenet}}}
    sides:
      union: &broad-front
        pieces:
          bison: {type: bison, count: 3}
          polar: {type: polar, count: 2}
          grizzly: {type: grizzly}
          slagger: {type: slagger}
          hadrian: {type: hadrian}
          octopus: {type: octopus}
          lynx: {type: lynx}
          seeker: {type: seeker}
          eagle: {type: eagle}
          charlie: {type: charlie, count: 2}
          kilroy: {type: kilroy}
          mule: {type: mule}
          pelican: {type: pelican}
      xenon: *broad-front

  grand-battle:
    description: Thirty units a side on 30 by 20 hexes, for timing.
    rows: |
      M M h . . . . w . . . . h . . . . . . h . . . h M M . . h M
      M h . . . h . . . . F . . . . . w . . . . . . . M . . . . h
      . . . F . . . . h . . . w . . . h . . . h . . . . . . w . .
      . . . . - . . . . . . . h . . . . . . . . . . h . . . . . .
      . h . . . - . . M M . . . . . . M M . . w . . . - - . . h .
      . . . . . . - . . M . . h . v . . M . . . . . - . . - . . .
      . . w . . . . - - - - - - - = . . . . h . . F . . . . F . .
      . . . . h . - . . . . . . . v . w . . . . . . . . w . . . .
      . . . . . - . . . w . . h . . - - - - . . h . . . . . . h .
      . . B - - . . . h . . . . . . . . . . - - - - - - . . . . .
      . . . . . - - - - - - . . . . . . . . . . h . . . - - B . .
      . h . . . . . . h . . - - - - . . h . . w . . . - . . . . .
      . . . . w . . . . . . . . w . v . . . . . . . - . h . . . .
      . . F . . . . F . . h . . . . = - - - - - - - . . . . w . .
      . . . - . . - . . . . . M . . v . h . . M . . - . . . . . .
      . h . . - - . . . w . . M M . . . . . . M M . . - . . . h .
      . . . . . . h . . . . . . . . . . h . . . . . . . - . . . .
      . . w . . . . . . h . . . h . . . w . . . h . . . . F . . .
      h . . . . M . . . . . . . w . . . . . F . . . . h . . . h M
      M h . . M M h . . . h . . . . . . h . . . . w . . . . h M M
    buildings:
      depot-1: {at: [10, 1], stored: {bison: {type: bison}, charlie: {type: charlie}}}
      works-2: {at: [3, 2], owner: union}
      depot-3: {at: [22, 6], stored: {bison: {type: bison}, charlie: {type: charlie}}}
      works-4: {at: [27, 6], owner: xenon}
      union-base: {at: [2, 9], owner: union}
      xenon-base: {at: [27, 10], owner: xenon}
      works-7: {at: [2, 13], owner: union}
      depot-8: {at: [7, 13], stored: {bison: {type: bison}, charlie: {type: charlie}}}
      works-9: {at: [26, 17], owner: xenon}
      depot-10: {at: [19, 18], stored: {bison: {type: bison}, charlie: {type: charlie}}}
    sides:
      union: &grand-battle
        pieces:
          bison: {type: bison, count: 5}
          lenet: {type: lenet, count: 2}
          polar: {type: polar, count: 2}
          grizzly: {type: grizzly, count: 2}
          slagger: {type: slagger, count: 2}
          titan: {type: titan}
          hadrian: {type: hadrian, count: 2}
          octopus: {type: octopus}
          rabbit: {type: rabbit}
          lynx: {type: lynx}
          seeker: {type: seeker}
          hawkeye: {type: hawkeye}
          eagle: {type: eagle}
          hunter: {type: hunter}
          charlie: {type: charlie, count: 2}
          kilroy: {type: kilroy, count: 2}
          panther: {type: panther}
          mule: {type: mule}
          pelican: {type: pelican}
      xenon: *grand-battle
