# yaml-language-server: $schema=../../../schemas/ground-tests.json
# The map that most tests start from. Each side has a city in a far corner, so that neither is out.
tests:
  coast:
    grid: square
    #  0 1 2 3 4 5 6 7 8 9
    rows: |
      C . . . ~ ~ ~ . . .
      . . . C ~ ~ ~ . . .
      . . . . ~ ~ ~ C . .
      . C . . ~ ~ ~ . . .
      . . . . ~ ~ ~ . . C
    buildings:
      blue-inland: {at: [0, 0], owner: blue}
      blue-port: {at: [3, 1], owner: blue}
      red-port: {at: [7, 2], owner: red}
      red-inland: {at: [9, 4], owner: red}
    sides: {blue: {}, red: {}}
