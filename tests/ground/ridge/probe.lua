-- Makes the calls that the tests name, and counts the turns that it hears of.
---@type Special
local probe = {}

local calls = {}

function calls.measure(unit, battle)
  local far, words = battle:cell(battle.width - 1, 0), {}
  for _, cell in ipairs(unit.at:line(far)) do
    table.insert(words, cell.x .. "," .. cell.y)
  end
  return ("%s %s %s %d"):format(table.concat(words, " "), unit.at:in_sight(far), unit.at:in_line(far), far:cover(unit))
end

function calls.route(unit, battle)
  local goals, words = { battle:cell(battle.width - 1, 0) }, {}
  for _, cell in ipairs(unit:path(goals)) do
    table.insert(words, cell.x .. "," .. cell.y)
  end
  return unit:route(goals) .. ": " .. table.concat(words, " ")
end

function calls.stop(unit, battle)
  battle:end_turn()
  return tostring(unit.ready)
end

function calls.hide(unit, battle)
  unit:hide_from(battle.sides[2], true)
end

function calls.reveal(unit, battle)
  unit:hide_from(battle.sides[2], false)
end

function calls.held(_, battle)
  return ("%s %s"):format(battle.sides[1].held, battle.sides[2].held)
end

function calls.remove(unit)
  unit:remove()
end

function calls.withdraw(unit, battle)
  battle:withdraw(unit)
end

function calls.seize(unit, battle)
  battle:cell(0, 0):set_owner(unit.side)
end

function calls.cede(_, battle)
  battle:cell(0, 0):set_owner(nil)
end

function probe.order_given(self, battle, event)
  if event.order == "run" then
    self.state.said = calls[event.value](event.unit, battle) or ""
  else
    self.state.pings = self.state.pings + 1
  end
end

function probe.turn_started(self)
  self.state.starts = self.state.starts + 1
end

function probe.turn_ended(self)
  self.state.ends = self.state.ends + 1
end

function probe.unit_turn_started(self, battle, event)
  assert(battle.unit_in_turn == event.unit, "another unit is in turn")
  self.state.units = self.state.units + 1
end

return probe
