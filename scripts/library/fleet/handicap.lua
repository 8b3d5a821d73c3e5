--- Makes a side, or one ship, stronger or weaker.
---@type Special
local handicap = {}

function handicap.to_hit(self)
  if self.params.to_hit ~= 0 then
    return self.params.to_hit
  end
end

function handicap.before_shot(self, _, shot)
  shot.damage = shot.damage * (1 + self.params.damage / 100)
end

return handicap
