# A mirrored battle. An ability is put on one side's heroes.
ships:
  blue-hero: {extends: earth-light-cruiser}
  red-hero: {extends: earth-light-cruiser}

scenarios:
  field:
    sides:
      blue:
        pieces:
          hero: {type: blue-hero, count: 2}
          cruiser: {type: earth-light-cruiser}
          destroyer: {type: earth-destroyer, count: 3}
      red:
        pieces:
          hero: {type: red-hero, count: 2}
          cruiser: {type: earth-light-cruiser}
          destroyer: {type: earth-destroyer, count: 3}
