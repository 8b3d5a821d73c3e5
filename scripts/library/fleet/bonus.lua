--- The ship, or the weapon, fires better at some enemies or from some terrain.
local figures = require("figures")

---@type Special
local bonus = {}

---@param self Instance
---@param battle Battle
---@param ship Ship
---@param target Ship
---@return boolean
local function applies(self, battle, ship, target)
  local terrain = battle:terrain(ship)
  return figures.fits(self.params.against, target.type.tags)
    and figures.fits(self.params.terrain, { terrain and terrain.id })
end

function bonus.to_hit(self, battle, shot)
  if self.params.to_hit ~= 0 and applies(self, battle, shot.ship, shot.target) then
    return self.params.to_hit
  end
end

function bonus.before_shot(self, battle, shot)
  if applies(self, battle, shot.ship, shot.target) then
    shot.damage = shot.damage * (1 + self.params.damage / 100)
  end
end

return bonus
