--- Adds to its side's defence by what it remembers.
---@type Special
local trench = {}

function trench.battle_started(self)
  self.state.depth = self.params.depth
end

function trench.defence_value(self, battle, fight)
  if fight.unit.side == battle.sides[2] then
    return self.state.depth
  end
end

return trench
