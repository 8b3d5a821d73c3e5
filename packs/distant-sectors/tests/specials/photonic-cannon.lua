--- The cannon over several turns, and its roll to hit. The positions are in `photonic-cannon.yaml`.
local tests = {}

---@param trial Trial
---@param charge number
local function expect_charge(trial, charge)
  trial:expect({ gunstar = { specials = { photonic_cannon = { charge = charge } } } })
end

--- Plays a turn in which only the gunstar does anything, and its shots all miss.
---@param trial Trial
---@param orders table? The gunstar's. Without them, the helm flies it.
local function play_turn(trial, orders)
  trial:dice({ to_hit = 1, point_defence = true })
  trial:set({ gunstar = { magazine = 0 } })
  trial:orders({ mark = { reserve = 1 }, minnow = { reserve = 1 }, consort_1 = {}, consort_2 = {}, gunstar = orders })
  trial:advance("turn")
end

---@param t Tester
function tests.it_fires_in_the_fourth_turn_and_charges_again_in_the_seventh(t)
  local trial = t:start("cannon-range")
  for _, charge in ipairs({ 20, 40, 60, 0, 0, 0, 20 }) do
    play_turn(trial, { spinal = "charge" })
    expect_charge(trial, charge)
  end
  trial:log({ "Turn 4", "to 80, and is ready", "fires its photonic cannon", "Turn 5" })
end

---@param t Tester
function tests.one_order_to_charge_starts_one_cycle(t)
  local trial = t:start("cannon-range")
  play_turn(trial, { spinal = "charge" })
  for _ = 2, 8 do
    play_turn(trial, {})
  end
  trial:log({ "fires its photonic cannon" })
  expect_charge(trial, 0)
end

---@param t Tester
function tests.it_spares_a_light_ship_until_it_has_waited_two_turns(t)
  local trial = t:start("cannon-range")
  trial:set({ mark = { at = { 30, 0 } }, minnow = { at = { 15, 0 } } })
  trial:set({ gunstar = { specials = { photonic_cannon = { charge = 60 } } } })
  for _, charge in ipairs({ 80, 80, 0 }) do
    play_turn(trial, {})
    expect_charge(trial, charge)
  end
end

---@param t Tester
function tests.the_helm_vents_after_three_ready_turns_without_a_target(t)
  local trial = t:start("cannon-range")
  trial:set({ mark = { at = { 30, 0 } }, gunstar = { specials = { photonic_cannon = { charge = 60 } } } })
  for _, charge in ipairs({ 80, 80, 80, 0 }) do
    play_turn(trial)
    expect_charge(trial, charge)
  end
  trial:log({ "Turn 4", "vents" })
end

--- Checks the least roll with which the cannon hits.
---@param t Tester
---@param shot { target: string, range: integer, moved: integer?, needs: integer }
local function expect_needed(t, shot)
  for roll, result in pairs({ [shot.needs] = "hits", [shot.needs - 1] = "misses" }) do
    local trial = t:start("cannon-targets")
    trial:set({ gunstar = { specials = { photonic_cannon = { charge = 80 } } } })
    trial:orders({ gunstar = { target = shot.target }, [shot.target] = { reserve = 1 } })
    trial:advance("upkeep")
    trial:set({ [shot.target] = { at = { shot.range, 0 }, hexes_moved = shot.moved or 0 } })
    trial:dice({ to_hit = roll })
    trial:advance("round")
    trial:log({ ("photonic cannon at B %s, range %d, and %s"):format(shot.target, shot.range, result) })
  end
end

---@param t Tester
function tests.it_is_best_at_middle_range(t)
  expect_needed(t, { target = "mark", range = 6, needs = 6 })
  expect_needed(t, { target = "mark", range = 7, needs = 3 })
  expect_needed(t, { target = "mark", range = 15, needs = 3 })
  expect_needed(t, { target = "mark", range = 16, needs = 4 })
  expect_needed(t, { target = "mark", range = 25, needs = 4 })
end

---@param t Tester
function tests.smaller_ships_are_harder_to_hit(t)
  expect_needed(t, { target = "cruiser", range = 10, needs = 4 })
  expect_needed(t, { target = "minnow", range = 10, needs = 8 })
end

---@param t Tester
function tests.evasion_counts_double(t)
  expect_needed(t, { target = "mark", range = 10, moved = 4, needs = 5 })
end

return tests
