--- The yardsticks. Each returns true if it has given its order.
local lists = require("lists")

local function lost(ship)
  return ship.max_structure - ship.structure
end

local function weight(ship)
  return ship.weight
end

--- Enemies less friends round a place.
local function catch(battle, ship, place, radius)
  local sum = 0
  for _, other in ipairs(battle:ships_near(place, radius)) do
    sum = sum + (other.side ~= ship.side and 1 or other == ship and 0 or -1)
  end
  return sum
end

local actions, turns = {}, {}

function actions.torpedo(ship)
  local target = lists.best(ship:enemies(8), function(enemy)
    return -enemy.structure
  end)
  return target and ship:obey("launch", target)
end

function actions.tender(ship)
  local friends = ship:friends(4)
  table.insert(friends, ship)
  local patient = lists.best(friends, lost)
  return lost(patient) >= 4 and ship:obey("patch", patient)
end

function turns.overload(ship)
  return #ship:enemies(ship.reach) > 0 and ship:obey("overload")
end

function actions.barrage(ship, battle, state)
  local target = state.used < 2
    and lists.best(ship:enemies(9), function(enemy)
      return catch(battle, ship, enemy, 1)
    end)
  return target and catch(battle, ship, target, 1) > 0 and ship:obey("bombard", target.at)
end

function turns.deflector(ship)
  return #ship:enemies(ship.reach) > 0 and ship:obey("deflect")
end

function actions.torch(ship)
  local unlit = lists.filter(ship:enemies(7), function(enemy)
    return not enemy:has_special("burning")
  end)
  return #unlit > 0 and ship:obey("ignite", lists.best(unlit, weight))
end

function actions.hangar(ship)
  return ship:obey("release")
end

function turns.jammer(ship)
  local target = lists.best(ship:enemies(12), weight)
  return target and ship:obey("jam", target)
end

function actions.pulse(ship, battle)
  return catch(battle, ship, ship, 5) > 0 and ship:obey("pulse")
end

function actions.nanites(ship, _, state)
  return state.used < 2 and lost(ship) >= 6 and ship:obey("rebuild", 6)
end

local judge = {}

function judge.plan_turn(self)
  local judgement = turns[self.params.ability]
  return judgement and judgement(self.owner)
end

function judge.choose_action(self, battle, action)
  local judgement = actions[self.params.ability]
  if judgement and judgement(self.owner, battle, self.state) then
    self.state.used, action.taken = self.state.used + 1, true
  end
end

return judge
