# yaml-language-server: $schema=../../schemas/ground.json
chassis:
  foot: {description: "Slowed by woods, hills and marsh."}
  hooves: {description: "Quick in the open, and very slow among trees and reeds."}
  waders: {description: At home in the marsh., extends: foot, costs: {marsh: 1, ford: 1}}

terrain:
  meadow:
    description: Open ground.
    symbol: "."
    colour: "#86b35c"
    art: art/meadow.svg
    costs: {foot: 1, hooves: 1}
  wood:
    description: Good cover, and slow going.
    symbol: t
    colour: "#5b9150"
    art: art/wood.svg
    joins: {as: patch, over: [meadow], edge: "#70a256"}
    defence: 25
    costs: {foot: 2, hooves: 3}
  hill:
    description: Some cover, and slow going.
    symbol: h
    colour: "#aab46a"
    art: art/hill.svg
    joins: {as: patch, over: [meadow], edge: "#98b463"}
    defence: 15
    costs: {foot: 2, hooves: 2}
  marsh:
    description: No cover. Only the folk of the Fen cross it quickly.
    symbol: m
    colour: "#6c9478"
    art: art/marsh.svg
    joins: {as: patch, over: [meadow], edge: "#79a46a"}
    costs: {foot: 2, hooves: 3}
  river:
    description: Too deep to cross.
    symbol: "~"
    colour: "#3f83b8"
    art: art/river.svg
    joins: {as: patch, over: [meadow], edge: "#d9cf9a"}
  ford:
    description: A way across the river, and a bad place to be caught.
    symbol: f
    colour: "#79b2cf"
    art: art/ford.svg
    joins: {as: patch, over: [meadow, river], edge: "#5c9bc4"}
    defence: -10
    costs: {foot: 2, hooves: 2}
  village:
    description: Pays its owner 2 gold a turn. A band that starts its turn here regains 2 strength, and is rid of poison.
    symbol: v
    colour: "#c9b98a"
    art: art/village.svg
    joins: {over: [meadow]}
    defence: 20
    costs: {foot: 1, hooves: 1}
    building: true
    specials: {tithe: {}, shelter: {}}
  hall:
    description: Pays 6 gold a turn, and raises recruits. A side that loses its hall is out.
    symbol: H
    colour: "#c9c2ae"
    art: art/hall.svg
    joins: {over: [meadow]}
    defence: 20
    costs: {foot: 1, hooves: 1}
    building: true
    decisive: true
    specials: {tithe: {gold: 6}, muster: {}}
