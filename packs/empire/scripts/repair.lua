--- As a side's turn starts, its damaged units mend: at one rate in its cities, and at another elsewhere.
---@type Special
local repair = {}

function repair.turn_started(_, battle, event)
  for _, unit in ipairs(event.side:units()) do
    if unit.strength < unit.max_strength then
      local rate = unit.at.owner == unit.side and unit.type.city_repair or unit.type.self_repair
      if unit:repair(rate) > 0 then
        battle:log("{unit} is repaired to {strength}.", { unit = unit, strength = unit.strength })
        unit:send("repaired")
      end
    end
  end
end

return repair
