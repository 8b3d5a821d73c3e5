--- Units near this one attack or defend better, or worse.
local figures = require("figures")

---@type Special
local aura = {}

---@param self Instance
---@param other Unit
---@param percent number
---@return Modifier?
local function effect(self, other, percent)
  local unit = self.owner --[[@as Unit]]
  local is_near = other ~= unit and unit.fielded and unit:distance(other) <= self.params.radius
  if is_near and unit.side:is_friend(other.side) == (self.params.affects == "friends") then
    return figures.percent(percent, percent > 0 and "aura" or nil)
  end
end

function aura.attack_value(self, _, fight)
  return effect(self, fight.unit, self.params.attack)
end

function aura.defence_value(self, _, fight)
  return effect(self, fight.unit, self.params.defence)
end

function aura.show(self, battle)
  if self.owner.fielded then
    battle:overlay("aura", self.owner.at:within(self.params.radius))
  end
end

return aura
