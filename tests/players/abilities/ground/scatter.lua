--- Starts each battle from another position. From one alone, arriving a turn later counts for more than any ability.
local scatter = {}

function scatter.battle_started(_, battle)
  for _, unit in ipairs(battle:units()) do
    local depth = math.random(0, 3)
    local cell = battle:cell(unit.at.x < 7 and depth or 13 - depth, math.random(0, 7))
    if #cell:units() == 0 and not cell.terrain.building then
      unit:place(cell)
    end
  end
end

return scatter
