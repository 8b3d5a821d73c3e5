-- A computer player: each unit attacks what it can, or else heads for a city that is not its side's.
local lists = require("lists")
local marshal = {}

function marshal.plan_turn(_, battle, event)
  local goals = lists.filter(battle:buildings(), function(city)
    return city.owner ~= event.side
  end)
  for _, unit in ipairs(event.side:units()) do
    local target, step = unit:targets()[1], unit:toward(goals)
    if (target and unit:attack(target)) or (step and unit:move(step)) then
      return
    end
  end
end

return marshal
