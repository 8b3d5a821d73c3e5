# yaml-language-server: $schema=../../schemas/ground.json
rules:
  battle: {max-turns: 30, on-time: most-buildings}
  victory: {buildings-keep-alive: true}
  movement: {joining: true}
  combat:
    support-divisor: 4
    luck: {7: 1, 10: 2, 13: 1}
  # Experience does not make a band hit harder. It earns a promotion.
  experience:
    multipliers: [100, 100, 100, 100, 100, 100, 100, 100, 100]
    for-holding: 1
    for-fighting: 1
    for-destroying: 3
  specials: {day: {}, night: {}}

resources:
  gold: {description: Halls and villages pay it each turn. It buys recruits., start: 36, colour: gold, seen-by: everyone}
