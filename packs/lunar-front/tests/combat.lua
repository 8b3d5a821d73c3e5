local tests = {}

local attack = { attack = "unit", target = "enemy" }

---@param t Tester
function tests.experience_multiplies_each_hit_before_the_volley(t)
  -- A hit of 30 at each level from 0, rounded down.
  for place, hit in ipairs({ 30, 31, 33, 36, 39, 42, 48, 60, 60 }) do
    local battle = t:start("duel")
    battle:set({ unit = { experience = place - 1 } })
    battle:forecast(attack)
    battle:expect({ forecast = { figures = { volley = 8 * hit } } })
  end
end

---@param t Tester
function tests.a_forecast_leaves_the_dice_alone(t)
  for seed = 1, 10 do
    local plain, foreseen = t:start("duel", seed), t:start("duel", seed)
    foreseen:forecast(attack)
    plain:commands({ attack })
    foreseen:commands({ attack })
    foreseen:expect({ events = { damage = { roll = plain:get("events.damage.roll") } } })
  end
end

return tests
