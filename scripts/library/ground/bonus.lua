--- The unit fights better against some enemies, or on some terrain.
local figures = require("figures")

---@type Special
local bonus = {}

---@param self Instance
---@param unit Unit
---@param enemy Unit
---@return boolean
local function applies(self, unit, enemy)
  local against, terrain = self.params.against, unit.at.terrain
  return (figures.fits(against, enemy.type.tags) or figures.fits(against, { enemy.type.class }))
    and figures.fits(self.params.terrain, { terrain and terrain.id })
end

function bonus.attack_value(self, _, fight)
  if applies(self, fight.unit, fight.enemy) then
    return figures.percent(self.params.attack)
  end
end

function bonus.defence_value(self, _, fight)
  if applies(self, fight.unit, fight.enemy) then
    return figures.percent(self.params.defence)
  end
end

return bonus
