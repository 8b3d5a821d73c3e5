--- When the computer plays it, the unit keeps its place until an enemy comes near or it is hurt.
local lists = require("lists")

---@type Special
local guard = {}

function guard.unit_damaged(self, _, wound)
  self:state_of(wound.unit).roused = true
end

function guard.choose_action(self, _, action)
  local unit, within = action.unit, self.params.within
  local is_near = lists.any(unit.side:enemies(), function(enemy)
    return unit:distance(enemy) <= within
  end)
  if is_near then
    self:state_of(unit).roused = true
  end
  if not unit.fielded or (within > 0 and self:state_of(unit).roused) then
    return
  end
  action.taken = true
  local targets = unit:targets()
  local known = lists.filter(unit.side:enemies(), function(enemy)
    return lists.any(targets, function(target)
      return target == enemy
    end)
  end)
  local best = lists.best(known, function(enemy)
    local estimate = unit:estimate(enemy)
    return estimate.dealt - estimate.taken
  end)
  if best then
    unit:attack(best)
  end
end

return guard
