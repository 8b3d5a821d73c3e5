# yaml-language-server: $schema=../../schemas/fleet.json
ships:
  distant-sectors:earth-battleship:
    core-power: 22 # was 19
    point-defence: 1 # was 0
    structure: 119 # was 80
  distant-sectors:earth-destroyer:
    core-power: 14 # was 13
    shield-cost: 0.6 # was 0.7
    structure: 16 # was 14
  distant-sectors:earth-frigate:
    core-power: 10.25 # was 8
    shield-cost: 0.9 # was 0.8
    structure: 7 # was 8
  distant-sectors:earth-gunstar-battlecruiser:
    core-power: 19.5 # was 19
    structure: 81 # was 56
  distant-sectors:earth-heavy-cruiser:
    core-power: 21.5 # was 21
    structure: 43 # was 45
  distant-sectors:earth-light-cruiser:
    core-power: 11.25 # was 12
    shield-cost: 0.8 # was 0.6
    structure: 25 # was 26
  distant-sectors:earth-missile-destroyer:
    core-power: 12.75 # was 13
    points: 5 # was 4
    structure: 13 # was 14
  distant-sectors:krelath-battleship:
    core-power: 26.5 # was 19
    structure: 92 # was 80
  distant-sectors:krelath-carrier:
    core-power: 14 # was 15
  distant-sectors:krelath-destroyer:
    core-power: 16.25 # was 13
    shield-cost: 0.6 # was 0.7
    structure: 17 # was 14
  distant-sectors:krelath-frigate:
    core-power: 6 # was 8
    shield-cost: 0.65 # was 0.8
    structure: 11 # was 8
  distant-sectors:krelath-heavy-cruiser:
    structure: 49 # was 45
  distant-sectors:krelath-light-cruiser:
    core-power: 16 # was 12
    shield-cost: 0.45 # was 0.6
    structure: 37 # was 26
  distant-sectors:krelath-missile-destroyer:
    core-power: 15.75 # was 13
    structure: 15 # was 14
  distant-sectors:krelath-strike-cruiser:
    core-power: 11 # was 12
    structure: 19 # was 22
  distant-sectors:vraygon-battleship:
    core-power: 22.5 # was 19
    point-defence: 1 # was 0
    structure: 110 # was 80
  distant-sectors:vraygon-destroyer:
    core-power: 18 # was 13
    shield-cost: 0.55 # was 0.7
    structure: 10 # was 14
  distant-sectors:vraygon-frigate:
    core-power: 6.25 # was 8
    shield-cost: 0.65 # was 0.8
    structure: 6 # was 8
  distant-sectors:vraygon-heavy-cruiser:
    core-power: 29 # was 21
    structure: 67 # was 45
  distant-sectors:vraygon-light-cruiser:
    core-power: 9 # was 12
    shield-cost: 0.8 # was 0.6
    structure: 20 # was 26
  distant-sectors:vraygon-missile-destroyer:
    core-power: 10.5 # was 13
    points: 5 # was 4
    structure: 12 # was 14
  distant-sectors:vraygon-monitor:
    core-power: 16.5 # was 22
    structure: 82 # was 122
  distant-sectors:zandrax-battleship:
    core-power: 16 # was 19
    structure: 53 # was 80
  distant-sectors:zandrax-corvette:
    core-power: 5.5 # was 5
    shield-cost: 1.1 # was 1.2
  distant-sectors:zandrax-destroyer:
    core-power: 9.75 # was 13
    shield-cost: 1.35 # was 0.7
    structure: 12 # was 14
  distant-sectors:zandrax-frigate:
    core-power: 8.5 # was 8
    shield-cost: 0.55 # was 0.8
  distant-sectors:zandrax-heavy-cruiser:
    point-defence: 1 # was 0
    structure: 66 # was 45
  distant-sectors:zandrax-light-cruiser:
    core-power: 9 # was 12
    shield-cost: 0.55 # was 0.6
    structure: 24 # was 26
