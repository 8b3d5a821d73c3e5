-- Its owner holds its ground, and fires at what comes near.
local sentry = {}

function sentry.choose_action(_, _, event)
  local target = event.unit:targets()[1]
  if target then
    event.unit:attack(target)
  end
  event.taken = true
end

return sentry
