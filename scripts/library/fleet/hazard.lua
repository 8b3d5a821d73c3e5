--- A ship that ends a turn in this terrain may lose structure.
---@type Special
local hazard = {}

function hazard.turn_ended(self, battle)
  for _, ship in ipairs(battle:ships()) do
    local terrain = battle:terrain(ship)
    if terrain and terrain.id == self.source and battle:chance(self.params.chance) then
      local values = { ship = ship, damage = self.params.damage }
      battle:log("{ship} loses {damage} structure to the space round it.", values)
      ship:damage(self.params.damage)
    end
  end
end

return hazard
