local yard = {}

function yard.battle_started(_, battle)
  battle:set_terrain({ 0, 0 }, "rock")
  battle:spawn("trooper", battle.sides[1], { 0, 0 }, { name = "Newt", facing = 2 })
end

return yard
