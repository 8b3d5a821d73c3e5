--- Ships near this one aim better or are harder to hit, or the reverse.
---@type Special
local aura = {}

---@param self Instance
---@param other Ship
---@return boolean
local function reaches(self, other)
  local ship = self.owner --[[@as Ship]]
  local is_meant = other.side:is_friend(ship.side) == (self.params.affects == "friends")
  return is_meant and other ~= ship and ship:distance(other) <= self.params.radius
end

function aura.to_hit(self, _, shot)
  if self.params.to_hit ~= 0 and reaches(self, shot.ship) then
    return { add = self.params.to_hit, group = self.params.to_hit > 0 and "aura" or nil }
  end
end

function aura.to_be_hit(self, _, shot)
  if self.params.evasion ~= 0 and reaches(self, shot.target) then
    return { add = -self.params.evasion, group = self.params.evasion > 0 and "aura-evasion" or nil }
  end
end

function aura.show(self, battle)
  battle:overlay("aura", self.owner.at:within(self.params.radius))
end

return aura
