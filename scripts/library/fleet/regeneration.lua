--- The ship regains structure at the start of each turn.
local figures = require("figures")

---@type Special
local regeneration = {}

function regeneration.turn_started(self, battle)
  local ship = self.owner --[[@as Ship]]
  local terrain = battle:terrain(ship)
  if ship.structure < ship.max_structure and figures.fits(self.params.terrain, { terrain and terrain.id }) then
    battle:log("{ship} regains {structure} structure.", { ship = ship, structure = ship:repair(self.params.structure) })
  end
end

return regeneration
