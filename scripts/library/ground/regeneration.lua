--- The unit regains strength at the start of each of its turns.
local figures = require("figures")

---@type Special
local regeneration = {}

function regeneration.turn_started(self, battle)
  local unit = self.owner --[[@as Unit]]
  if unit.strength < unit.max_strength and figures.fits(self.params.terrain, { unit.at.terrain.id }) then
    battle:log("{unit} regains {strength} strength.", { unit = unit, strength = unit:repair(self.params.strength) })
  end
end

return regeneration
