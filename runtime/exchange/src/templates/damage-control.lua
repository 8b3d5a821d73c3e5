--- The crew mends a little structure at the start of every turn.
---@type Special
local special = {}

function special.turn_started(self, battle)
  local ship = self.owner --[[@as Ship]]
  local mended = ship:repair(self.params.amount)
  if mended > 0 then
    self.state.mended = self.state.mended + mended
    battle:log("The crew of {ship} mends {mended} structure.", { ship = ship, mended = mended })
  end
end

return special
