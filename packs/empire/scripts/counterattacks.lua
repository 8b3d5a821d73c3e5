--- Escorts and interceptors fire at a unit that comes their way, and it cannot fire back.
local odds = require("scripts/odds")

---@type Special
local counterattacks = {}

--- Has each enemy with a duty, at just that distance from a square, fire at a unit until it is destroyed.
---@param battle Battle
---@param unit Unit
---@param duty "escort"|"intercept"
---@param at Cell
---@param distance integer
local function open_fire(battle, unit, duty, at, distance)
  local side = unit.side
  for _, enemy in ipairs(battle:units_near(at, distance, { carried = true })) do
    local is_on_duty = enemy.type[duty] and side:is_enemy(enemy.side) and enemy:distance(at) == distance
    if is_on_duty and unit.alive and enemy.alive and odds.percent(battle, enemy, unit) > 0 then
      local column = odds.column(battle, enemy, unit)
      local roll = battle:roll(#column.defender)
      local fight = { enemy = enemy, unit = unit, odds = column.name, roll = roll }
      battle:foretell("{enemy} fires at it, at {odds}", fight)
      local shot = { effect = "cannon", from = enemy.at, at = unit.at }
      battle:log("{enemy} fires at {unit} at {odds}, and rolls {roll}.", fight, shot)
      unit:damage(odds.loss(unit, column.defender[roll]), enemy)
    end
  end
end

function counterattacks.before_attack(_, battle, event)
  open_fire(battle, event.attacker, "escort", event.at, 0)
end

function counterattacks.unit_stepped(_, battle, event)
  if not event.boards then
    open_fire(battle, event.unit, "intercept", event.unit.at, 1)
  end
end

function counterattacks.message(_, battle, message)
  if message.topic == "advanced" then
    open_fire(battle, message.unit, "intercept", message.unit.at, 1)
  end
end

return counterattacks
