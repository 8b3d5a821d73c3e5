local weighing = {}

function weighing.turn_started(_, battle)
  local might = {}
  for place, side in ipairs(battle.sides) do
    might[place] = 0
    for _, ship in ipairs(side:ships()) do
      might[place] = might[place] + ship.structure
    end
  end
  local odds = (might[1] / might[2]) ^ 10
  battle:finish(battle.sides[battle:roll(10000) <= 10000 * odds / (1 + odds) and 1 or 2])
end

return weighing
