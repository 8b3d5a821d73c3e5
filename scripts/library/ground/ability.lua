--- An order that the unit can use every few turns.
local figures = require("figures")
local lists = require("lists")

---@type Special
local ability = {}

---@param self Instance
---@param range integer
---@return Unit[]
local function enemies_within(self, range)
  return lists.filter(self.owner.side:enemies(), function(enemy)
    return self.owner:distance(enemy) <= range
  end)
end

---@param self Instance
---@param battle Battle
local function use(self, battle)
  self.state.ready_on, self.state.active = battle.turn + self.params.cooldown, true
  battle:log("{unit} uses its ability.", { unit = self.owner })
  self.owner:repair(self.params.repair)
  for _, enemy in ipairs(enemies_within(self, self.params.radius)) do
    enemy:damage(self.params.damage, self.owner)
  end
end

function ability.check_order(self, battle)
  if not self.owner.fielded then
    return "it is not in the field"
  elseif battle.turn < self.state.ready_on then
    return "it is ready again on turn " .. self.state.ready_on
  end
end

ability.order_given = use

function ability.turn_started(self)
  self.state.active = false
end

function ability.attack_value(self, _, fight)
  if self.state.active and fight.attacking then
    return figures.percent(self.params.attack)
  end
end

function ability.defence_value(self)
  if self.state.active then
    return figures.percent(self.params.defence)
  end
end

--- The computer uses it as soon as it would do some good.
function ability.choose_action(self, battle)
  local unit, params = self.owner, self.params
  if battle.turn < self.state.ready_on or not unit.fielded then
    return
  end
  local reach = unit:stat("move") + math.max(unit:stat("range_ground"), unit:stat("range_air"))
  local would_mend = params.repair > 0 and unit.strength < unit.max_strength
  local would_hurt = params.damage > 0 and #enemies_within(self, params.radius) > 0
  local would_help = params.attack + params.defence > 0 and #enemies_within(self, reach) > 0
  if would_mend or would_hurt or would_help then
    use(self, battle)
  end
end

function ability.show(self, battle)
  local cooldown = self.params.cooldown
  self.owner:gauge("ability", cooldown - math.max(0, self.state.ready_on - battle.turn), cooldown)
end

return ability
