--- A computer player that does nothing: its units stand, and its ships neither move nor fire.
---@type Special
local idle = {}

--- On the ground, a turn ends as soon as this gives no command.
function idle.plan_turn() end

function idle.choose_action(_, _, action)
  action.taken = true
end

return idle
