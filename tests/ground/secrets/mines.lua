--- One mine in the top row, which harms the first side's units. It is kept in any of the places that a script has.
---@type Special
local mines = {}

function mines.battle_started(self, battle)
  local x, kept_in = self.params.x > 0 and self.params.x or 3 + battle:roll(4), self.params.kept_in
  local cell = battle:cell(x, 0) --[[@as Cell]]
  if kept_in == "cells" then
    self:state_at(cell).is_mined = true
  elseif kept_in == "list" then
    self.state.mines = { cell }
  elseif kept_in == "number" then
    self.state.column = { x = x }
  elseif kept_in == "variable" then
    battle:set_variable("column", x)
  end
end

function mines.unit_stepped(self, battle, step)
  local cell, kept_in = step.unit.at, self.params.kept_in
  local x = (kept_in == "number" and self.state.column.x)
    or (kept_in == "params" and self.params.x)
    or battle:variable("column")
  local is_mined = self:state_at(cell).is_mined or self.state.mines[1] == cell or (cell.x == x and cell.y == 0)
  if is_mined and step.unit.side == battle.sides[1] then
    battle:foretell("It meets a mine")
    step.unit:damage(self.params.strength)
  end
end

return mines
