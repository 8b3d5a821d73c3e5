--- The crews mend a little strength at the start of their side's turn.
---@type Special
local special = {}

function special.turn_started(self, battle)
  local unit = self.owner --[[@as Unit]]
  local mended = unit:repair(self.params.amount)
  if mended > 0 then
    battle:log("The crews of {unit} mend {mended} strength.", { unit = unit, mended = mended })
  end
end

return special
