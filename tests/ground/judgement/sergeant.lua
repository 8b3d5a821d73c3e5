-- Has the first unit hold its place, and leaves all the others, or the second, to the engine.
local sergeant = {}

function sergeant.plan_turn(self, _, event)
  local units = event.side:units()
  units[1]:wait()
  event.leave = self.params.leave == "all" or units[2]
end

return sergeant
