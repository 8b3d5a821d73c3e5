--- At the start of its side's turn, the unit mends the friends beside it.
---@type Special
local special = {}

function special.turn_started(self, battle)
  local unit = self.owner --[[@as Unit]]
  for _, neighbour in ipairs(unit:neighbours()) do
    if unit.side:is_friend(neighbour.side) then
      local mended = neighbour:repair(self.params.amount)
      if mended > 0 then
        self.state.mended = self.state.mended + mended
        battle:log("{unit} mends {friend} by {mended}.", { unit = unit, friend = neighbour, mended = mended })
      end
    end
  end
end

return special
