# yaml-language-server: $schema=../../schemas/fleet.json
# Found by `sandtable tune distant-sectors:factions`.
ships:
  distant-sectors:earth-destroyer:
    structure: 13 # was 14
  distant-sectors:earth-frigate:
    core-power: 9.5 # was 8
  distant-sectors:earth-gunstar-battlecruiser:
    core-power: 18 # was 19
    structure: 61 # was 56
  distant-sectors:earth-heavy-cruiser:
    core-power: 18 # was 21
  distant-sectors:earth-light-cruiser:
    core-power: 12.5 # was 12
    structure: 27 # was 26
  distant-sectors:krelath-battleship:
    core-power: 18 # was 19
  distant-sectors:krelath-carrier:
    structure: 46 # was 48
  distant-sectors:krelath-destroyer:
    core-power: 16 # was 13
    structure: 16 # was 14
  distant-sectors:krelath-frigate:
    core-power: 9.5 # was 8
    structure: 7 # was 8
  distant-sectors:krelath-heavy-cruiser:
    core-power: 19 # was 21
  distant-sectors:krelath-light-cruiser:
    core-power: 15.5 # was 12
    structure: 29 # was 26
  distant-sectors:vraygon-battleship:
    core-power: 16 # was 19
    structure: 101 # was 80
  distant-sectors:vraygon-destroyer:
    core-power: 10.5 # was 13
    structure: 16 # was 14
  distant-sectors:vraygon-frigate:
    core-power: 7.5 # was 8
    structure: 9 # was 8
  distant-sectors:vraygon-light-cruiser:
    core-power: 15.5 # was 12
    structure: 20 # was 26
  distant-sectors:vraygon-monitor:
    core-power: 20 # was 22
  distant-sectors:zandrax-battleship:
    structure: 74 # was 80
  distant-sectors:zandrax-corvette:
    core-power: 5.25 # was 5
    structure: 7 # was 6
  distant-sectors:zandrax-destroyer:
    core-power: 14 # was 13
  distant-sectors:zandrax-heavy-cruiser:
    core-power: 23 # was 21
    structure: 48 # was 45
  distant-sectors:zandrax-light-cruiser:
    core-power: 10 # was 12
    structure: 27 # was 26
