# yaml-language-server: $schema=../../schemas/fleet.json
studies:
  distant-sectors:factions:
    band: {min: 0.4, max: 0.6}
    # Only the structure and the power of single ships move, so each faction keeps its multipliers, weapons and arcs.
    # In each common class, the ranges keep the Vraygon hull the thickest and the Zandrax the next.
    dials:
      earth-frigate: {path: ships.earth-frigate.structure, min: 6, max: 9}
      earth-frigate-power: {path: ships.earth-frigate.core-power, min: 6, max: 10, step: 0.5}
      earth-destroyer: {path: ships.earth-destroyer.structure, min: 11, max: 17}
      earth-destroyer-power: {path: ships.earth-destroyer.core-power, min: 10, max: 17, step: 0.5}
      earth-light-cruiser: {path: ships.earth-light-cruiser.structure, min: 20, max: 30}
      earth-light-cruiser-power: {path: ships.earth-light-cruiser.core-power, min: 9, max: 16, step: 0.5}
      earth-heavy-cruiser: {path: ships.earth-heavy-cruiser.structure, min: 34, max: 52}
      earth-heavy-cruiser-power: {path: ships.earth-heavy-cruiser.core-power, min: 16, max: 27, step: 1}
      earth-battleship: {path: ships.earth-battleship.structure, min: 60, max: 90}
      earth-battleship-power: {path: ships.earth-battleship.core-power, min: 14, max: 25, step: 1}
      earth-gunstar-battlecruiser: {path: ships.earth-gunstar-battlecruiser.structure, min: 42, max: 72}
      earth-gunstar-battlecruiser-power: {path: ships.earth-gunstar-battlecruiser.core-power, min: 15, max: 24, step: 1}
      vraygon-frigate: {path: ships.vraygon-frigate.structure, min: 7, max: 11}
      vraygon-frigate-power: {path: ships.vraygon-frigate.core-power, min: 6, max: 10, step: 0.5}
      vraygon-destroyer: {path: ships.vraygon-destroyer.structure, min: 13, max: 18}
      vraygon-destroyer-power: {path: ships.vraygon-destroyer.core-power, min: 10, max: 17, step: 0.5}
      vraygon-light-cruiser: {path: ships.vraygon-light-cruiser.structure, min: 20, max: 32}
      vraygon-light-cruiser-power: {path: ships.vraygon-light-cruiser.core-power, min: 9, max: 16, step: 0.5}
      vraygon-heavy-cruiser: {path: ships.vraygon-heavy-cruiser.structure, min: 38, max: 60}
      vraygon-heavy-cruiser-power: {path: ships.vraygon-heavy-cruiser.core-power, min: 16, max: 27, step: 1}
      vraygon-battleship: {path: ships.vraygon-battleship.structure, min: 64, max: 108}
      vraygon-battleship-power: {path: ships.vraygon-battleship.core-power, min: 14, max: 25, step: 1}
      vraygon-monitor: {path: ships.vraygon-monitor.structure, min: 84, max: 152}
      vraygon-monitor-power: {path: ships.vraygon-monitor.core-power, min: 16, max: 27, step: 1}
      zandrax-corvette: {path: ships.zandrax-corvette.structure, min: 5, max: 8}
      zandrax-corvette-power: {path: ships.zandrax-corvette.core-power, min: 4, max: 6.5, step: 0.25}
      zandrax-frigate: {path: ships.zandrax-frigate.structure, min: 8, max: 10}
      zandrax-frigate-power: {path: ships.zandrax-frigate.core-power, min: 6, max: 10, step: 0.5}
      zandrax-destroyer: {path: ships.zandrax-destroyer.structure, min: 14, max: 18}
      zandrax-destroyer-power: {path: ships.zandrax-destroyer.core-power, min: 10, max: 17, step: 0.5}
      zandrax-light-cruiser: {path: ships.zandrax-light-cruiser.structure, min: 24, max: 30}
      zandrax-light-cruiser-power: {path: ships.zandrax-light-cruiser.core-power, min: 9, max: 16, step: 0.5}
      zandrax-heavy-cruiser: {path: ships.zandrax-heavy-cruiser.structure, min: 42, max: 55}
      zandrax-heavy-cruiser-power: {path: ships.zandrax-heavy-cruiser.core-power, min: 16, max: 27, step: 1}
      zandrax-battleship: {path: ships.zandrax-battleship.structure, min: 72, max: 90}
      zandrax-battleship-power: {path: ships.zandrax-battleship.core-power, min: 14, max: 25, step: 1}
      krelath-frigate: {path: ships.krelath-frigate.structure, min: 6, max: 9}
      krelath-frigate-power: {path: ships.krelath-frigate.core-power, min: 6, max: 10, step: 0.5}
      krelath-destroyer: {path: ships.krelath-destroyer.structure, min: 11, max: 17}
      krelath-destroyer-power: {path: ships.krelath-destroyer.core-power, min: 10, max: 17, step: 0.5}
      krelath-light-cruiser: {path: ships.krelath-light-cruiser.structure, min: 20, max: 30}
      krelath-light-cruiser-power: {path: ships.krelath-light-cruiser.core-power, min: 9, max: 16, step: 0.5}
      krelath-heavy-cruiser: {path: ships.krelath-heavy-cruiser.structure, min: 34, max: 52}
      krelath-heavy-cruiser-power: {path: ships.krelath-heavy-cruiser.core-power, min: 16, max: 27, step: 1}
      krelath-battleship: {path: ships.krelath-battleship.structure, min: 60, max: 90}
      krelath-battleship-power: {path: ships.krelath-battleship.core-power, min: 14, max: 25, step: 1}
      krelath-strike-cruiser: {path: ships.krelath-strike-cruiser.structure, min: 16, max: 28}
      krelath-strike-cruiser-power: {path: ships.krelath-strike-cruiser.core-power, min: 9, max: 15, step: 0.5}
      krelath-carrier: {path: ships.krelath-carrier.structure, min: 36, max: 64}
      krelath-carrier-power: {path: ships.krelath-carrier.core-power, min: 11, max: 20, step: 1}
