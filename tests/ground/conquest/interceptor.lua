-- Destroys, one time in two, an enemy that steps beside its owner.
local interceptor = {}

function interceptor.unit_stepped(self, battle, event)
  local unit = event.unit
  if unit.alive and unit.side ~= self.owner.side and unit:distance(self.owner) == 1 and battle:chance(0.5) then
    unit:destroy(self.owner)
  end
end

return interceptor
