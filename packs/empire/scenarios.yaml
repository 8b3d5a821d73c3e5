# yaml-language-server: $schema=../../schemas/ground.json
scenarios:
  two-islands:
    name: Two islands
    description: Two powers wake on either side of a sea. Each has one city, and knows nothing of the other.
    objective: Leave the enemy with no city and no army. After the last turn, the side with more cities wins.
    tutorial:
      title: How to begin
      steps:
        - Your city is building an army, which comes on turn 6. End the turn until then, or pick the city and build something else.
        - Send armies out to explore. An army that attacks a city is used up, and takes it one time in two.
        - Once the island is yours, have a port build a transport. It takes 36 turns, so start early.
    grid: square
    rows: |
      ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
      ~ ~ ~ ~ . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
      ~ ~ ~ . . C . . . . ~ ~ ~ ~ ~ ~ . . ~ ~ ~ ~ ~ ~ ~ ~ . . . ~ ~ ~ ~ ~ ~ ~
      ~ ~ . . . . . . . . . ~ ~ ~ ~ . C . ~ ~ ~ ~ ~ ~ ~ . . . . . . ~ ~ ~ ~ ~
      ~ ~ . . . . . . . . C ~ ~ ~ ~ ~ . . ~ ~ ~ ~ ~ ~ ~ ~ . . C . . . ~ ~ ~ ~
      ~ . . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . ~ ~ ~
      ~ C . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . ~ ~
      ~ . . . . . C . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . C ~ ~
      ~ ~ . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . ~ ~ ~
      ~ ~ ~ . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ C . . . . . . . ~ ~ ~ ~
      ~ ~ ~ ~ . . . . . . . C ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . ~ ~ ~
      ~ ~ ~ . . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . ~ ~
      ~ ~ C . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . C . . . . . ~
      ~ ~ . . . . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . C ~
      ~ ~ ~ . . . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . . . . . . ~
      ~ ~ ~ ~ . . . C . . ~ ~ ~ ~ ~ ~ ~ ~ . . ~ ~ ~ ~ ~ C . . . . . . . . ~ ~
      ~ ~ ~ ~ ~ . . . . . . ~ ~ ~ ~ ~ ~ ~ . C . ~ ~ ~ ~ . . . . . . . . . ~ ~
      ~ ~ ~ ~ ~ ~ ~ . . . ~ ~ ~ ~ ~ ~ ~ ~ . . ~ ~ ~ ~ ~ ~ . . . . C . . ~ ~ ~
      ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . . . ~ ~ ~ ~
      ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
    buildings:
      west-capital: {at: [6, 7], owner: west}
      east-capital: {at: [29, 12], owner: east}
    sides:
      west: {colour: blue, specials: {advantage: {percent: 100}}}
      east: {colour: red, specials: {advantage: {percent: 100}}}

  new-world:
    name: A new world
    description: Two powers, on islands that the seed makes anew for every game.
    objective: Leave the enemy with no city and no army. After the last turn, the side with more cities wins.
    map: ocean
    specials:
      world: {islands: 4}
    sides:
      blue: {colour: blue, specials: {advantage: {percent: 100}}}
      red: {colour: red, specials: {advantage: {percent: 100}}}

  four-empires:
    extends: new-world
    name: Four empires
    description: Four powers, each against all the others, on islands that the seed makes anew for every game.
    objective: Be the last side with a city or an army. After the last turn, the side with the most cities wins.
    specials:
      world: {islands: 6, land-share: 34}
    sides:
      gold: {colour: gold, specials: {advantage: {percent: 100}}}
      purple: {colour: purple, specials: {advantage: {percent: 100}}}

maps:
  ocean:
    description: Nothing but sea, for the special `world` to raise islands from.
    grid: square
    rows: |
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
