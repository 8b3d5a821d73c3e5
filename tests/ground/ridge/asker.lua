-- Asks the other specials for its bonus, inside a query. Its messages change their type on the way.
---@type Special
local asker = {}

function asker.attack_value(self, _, event)
  if self.params.cheats then
    table.insert(self.state.seen, 1)
  end
  return event.unit:ask("bonus", 0)
end

function asker.turn_started(self)
  self.state.seen = { self.owner:send("pay", 100), self.owner:ask("riddle", "unanswered") }
end

return asker
