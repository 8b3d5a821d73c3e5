# yaml-language-server: $schema=../../schemas/fleet.json
studies:
  distant-sectors:factions:
    band: {min: 0.4, max: 0.6}
    # Only the structure and the power of single ships move, so each faction keeps its multipliers, weapons and arcs.
    dials:
      earth-frigate: {path: ships.earth-frigate.structure, min: 6, max: 11}
      earth-destroyer: {path: ships.earth-destroyer.structure, min: 11, max: 18}
      earth-light-cruiser: {path: ships.earth-light-cruiser.structure, min: 19, max: 34}
      earth-heavy-cruiser: {path: ships.earth-heavy-cruiser.structure, min: 34, max: 58}
      earth-battleship: {path: ships.earth-battleship.structure, min: 60, max: 104}
      earth-gunstar-battlecruiser: {path: ships.earth-gunstar-battlecruiser.structure, min: 42, max: 72}
      vraygon-frigate: {path: ships.vraygon-frigate.structure, min: 6, max: 11}
      vraygon-destroyer: {path: ships.vraygon-destroyer.structure, min: 11, max: 18}
      vraygon-light-cruiser: {path: ships.vraygon-light-cruiser.structure, min: 19, max: 34}
      vraygon-heavy-cruiser: {path: ships.vraygon-heavy-cruiser.structure, min: 34, max: 58}
      vraygon-battleship: {path: ships.vraygon-battleship.structure, min: 60, max: 104}
      vraygon-monitor: {path: ships.vraygon-monitor.structure, min: 92, max: 152}
      zandrax-frigate: {path: ships.zandrax-frigate.structure, min: 6, max: 11}
      zandrax-destroyer: {path: ships.zandrax-destroyer.structure, min: 11, max: 18}
      zandrax-light-cruiser: {path: ships.zandrax-light-cruiser.structure, min: 19, max: 34}
      zandrax-heavy-cruiser: {path: ships.zandrax-heavy-cruiser.structure, min: 34, max: 58}
      zandrax-battleship: {path: ships.zandrax-battleship.structure, min: 60, max: 104}
      zandrax-corvette: {path: ships.zandrax-corvette.structure, min: 5, max: 8}
      krelath-frigate: {path: ships.krelath-frigate.structure, min: 6, max: 11}
      krelath-destroyer: {path: ships.krelath-destroyer.structure, min: 11, max: 18}
      krelath-light-cruiser: {path: ships.krelath-light-cruiser.structure, min: 19, max: 34}
      krelath-heavy-cruiser: {path: ships.krelath-heavy-cruiser.structure, min: 34, max: 58}
      krelath-battleship: {path: ships.krelath-battleship.structure, min: 60, max: 104}
      krelath-strike-cruiser: {path: ships.krelath-strike-cruiser.structure, min: 16, max: 28}
      krelath-carrier: {path: ships.krelath-carrier.structure, min: 36, max: 62}
      krelath-light-cruiser-power: {path: ships.krelath-light-cruiser.core-power, min: 11, max: 17, step: 0.5}
      krelath-destroyer-power: {path: ships.krelath-destroyer.core-power, min: 11, max: 17, step: 0.5}
      vraygon-light-cruiser-power: {path: ships.vraygon-light-cruiser.core-power, min: 9, max: 13, step: 0.5}
      vraygon-frigate-power: {path: ships.vraygon-frigate.core-power, min: 7, max: 10, step: 0.5}
      zandrax-corvette-power: {path: ships.zandrax-corvette.core-power, min: 4.5, max: 6.5, step: 0.25}
      zandrax-battleship-power: {path: ships.zandrax-battleship.core-power, min: 15, max: 21, step: 0.5}
