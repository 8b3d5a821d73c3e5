--- Brings down the camp at the end of each round.
---@type Special
local quake = {}

function quake.round_ended(_, battle)
  local camp = battle:cell(8, 0) --[[@as Cell]]
  camp:set_terrain("rock")
  battle:log("The ground shakes at {at}.", { at = camp })
end

return quake
