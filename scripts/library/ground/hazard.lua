--- A unit that ends its side's turn on this terrain may lose strength.
---@type Special
local hazard = {}

function hazard.turn_ended(self, battle, turn)
  for _, unit in ipairs(turn.side:units()) do
    local terrain = unit.at.terrain
    local is_exposed = unit.fielded and (unit.domain == "ground" or self.params.aircraft)
    if is_exposed and terrain and terrain.id == self.source and battle:chance(self.params.chance) then
      battle:log("The ground itself harms {unit}.", { unit = unit })
      unit:damage(self.params.damage)
    end
  end
end

return hazard
