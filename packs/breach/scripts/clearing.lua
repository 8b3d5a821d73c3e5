-- Smoke grows older at the end of each turn, and then clears.
---@type Special
local clearing = {}

function clearing.round_ended(self, battle)
  for y = 0, battle.height - 1 do
    for x = 0, battle.width - 1 do
      local cell = assert(battle:cell(x, y))
      if cell.terrain.id == self.source then
        local smoke = self:state_at(cell)
        smoke.age = (smoke.age + 1) % self.params.turns
        if smoke.age == 0 then
          cell:set_terrain(self.params.leaves)
        end
      end
    end
  end
end

return clearing
