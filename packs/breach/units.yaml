# yaml-language-server: $schema=../../schemas/ground.json

units:
  fighter:
    abstract: true
    chassis: foot
    class: infantry
    move: 3
    sight: 7
    captures: true
    no-zone: true

  scout:
    extends: fighter
    description: Acts first, runs far and needs no stairs. Deadly from close by.
    art: art/scout.svg
    chassis: climber
    initiative: 12
    move: 5
    strength: 9
    attack-ground: 30
    range-ground-max: 4
    value: 90
    specials: {scattergun: {}}

  medic:
    extends: fighter
    description: Patches up a friend, or hides one in smoke.
    art: art/medic.svg
    initiative: 10
    move: 4
    strength: 10
    attack-ground: 30
    range-ground-max: 5
    value: 90
    specials: {medkit: {}, smoke-can: {}}

  trooper:
    extends: fighter
    description: A rifle, and a grenade for those who hide from it.
    art: art/trooper.svg
    initiative: 8
    strength: 12
    attack-ground: 40
    range-ground-max: 6
    value: 100
    specials: {grenade: {}}

  breacher:
    extends: fighter
    description: Slow and armoured. Throws enemies out of cover, and makes doors.
    art: art/breacher.svg
    initiative: 6
    move: 4
    strength: 14
    defence: 20
    attack-ground: 45
    range-ground-max: 3
    value: 110
    specials: {ram: {}, charge: {}}

  marksman:
    extends: fighter
    description: Acts last, and cannot both move and fire. Nobody hits harder, or further.
    art: art/marksman.svg
    initiative: 4
    strength: 8
    sight: 9
    attack-ground: 55
    range-ground-min: 2
    range-ground-max: 9
    move-or-fire: true
    value: 100
