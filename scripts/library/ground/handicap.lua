--- Makes a side, or one unit, stronger or weaker.
local figures = require("figures")

---@type Special
local handicap = {}

function handicap.battle_started(self, battle)
  for _, unit in ipairs(battle:units()) do
    if unit == self.owner or unit.side == self.owner then
      unit:borrow_experience(self.params.experience)
    end
  end
end

function handicap.unit_created(self, _, arrival)
  arrival.unit:borrow_experience(self.params.experience)
end

function handicap.attack_value(self)
  return figures.percent(self.params.attack)
end

function handicap.defence_value(self)
  return figures.percent(self.params.defence)
end

return handicap
