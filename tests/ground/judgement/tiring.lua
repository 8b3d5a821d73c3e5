-- Its owner falls when it has ended six turns in a row away from its side's buildings.
local tiring = {}

function tiring.turn_ended(self)
  local unit = self.owner
  self.state.turns_out = unit.at.owner == unit.side and 0 or self.state.turns_out + 1
  if self.state.turns_out == 6 then
    unit:destroy()
  end
end

return tiring
