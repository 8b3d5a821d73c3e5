# yaml-language-server: $schema=../../schemas/ground.json
campaigns:
  the-eastern-war:
    name: The eastern war
    description: Seize an outpost of the East, and then its missile range. Two missions.
    side: west
    variables: {has-agent: false}
    default-difficulty: normal
    difficulties:
      easy:
        description: Your units count for half as much again.
        player: {specials: {advantage: {percent: 150}}}
      normal: {description: Both sides fight on equal terms.}
      hard:
        description: The enemy's units count for half as much again.
        enemies: {specials: {advantage: {percent: 150}}}
    missions:
      beachhead:
        scenario: beachhead
        at: [30, 60]
        briefing: >-
          The East has put a governor on the island across the strait. We have one city, and twelve armies
          already aboard. Land them, take the free cities to build more, and march on his seat.
        debriefing:
          victory: The governor's papers speak of a missile range on the mainland, and of a date.
          defeat: The fleet turns for home with empty holds.
        joins: [flagship]
        victory: countdown
      countdown:
        scenario: countdown
        at: [70, 35]
        briefing: >-
          The range lies inland, beyond two ports. Its first missiles will be ready on turn 25, and more will follow.
          Fighters on the ground can shoot them down. Only armies can stop them for good.
        debriefing:
          victory: The range is silent, and the East asks for terms.
          defeat: There is nothing left to defend.
        deploy: {stand-ins: []}
