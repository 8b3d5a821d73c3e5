local tests = {}

local function build(battle, at, unit)
  battle:commands({ { command = "orders-at", at = at, orders = { build = unit } } })
end

-- Ends turns until blue's turn `last`, and gives those on which blue had gained a unit.
local function deliveries(battle, last)
  local turns, units = {}, battle:get("sides.blue.units")
  for turn = battle:get("turn") + 1, last do
    battle:commands({ "end-turn", "end-turn" })
    local before = units
    units = battle:get("sides.blue.units")
    turns[#turns + 1] = units > before and turn or nil
  end
  return table.concat(turns, " ")
end

local function assert_delivers(battle, last, expected)
  local found = deliveries(battle, last)
  assert(found == expected, ("expected deliveries on turns [%s], but found [%s]"):format(expected, found))
end

function tests.a_city_left_alone_delivers_armies_on_turns_6_11_and_16(t)
  local battle = t:start("one-city-each")
  assert_delivers(battle, 16, "6 11 16")
  battle:expect({ ["A-army-3"] = { at = { 3, 1 }, ["movement-left"] = 1, spent = false } })
end

function tests.choosing_what_it_builds_already_changes_nothing(t)
  local battle = t:start("one-city-each")
  deliveries(battle, 8)
  build(battle, { 3, 1 }, "army")
  assert_delivers(battle, 11, "11")
end

-- Ordered on turn 8, the first fighter takes 12 turns and the next 10. Back at armies, the first takes 6 again.
function tests.a_change_loses_the_progress_and_brings_back_the_first_cost(t)
  local battle = t:start("one-city-each")
  deliveries(battle, 8)
  build(battle, { 3, 1 }, "fighter")
  assert_delivers(battle, 30, "20 30")
  battle:expect({ ["A-fighter-2"] = { specials = { fuel = { burnt = 0 } } } })
  build(battle, { 3, 1 }, "army")
  assert_delivers(battle, 36, "36")
end

function tests.a_finished_unit_waits_while_an_enemy_is_in_the_city(t)
  local battle = t:start("raid")
  build(battle, { 3, 1 }, "spy")
  assert_delivers(battle, 15, "")
  battle:commands({ "end-turn", { move = "raider", to = { 4, 1 } }, "end-turn" })
  battle:expect({ turn = 16, ["A-spy-1"] = { at = { 3, 1 } } })
end

-- Red's port is taken on turn 2 and retaken at once, so its first army comes 6 turns after that.
function tests.a_city_that_changes_hands_starts_on_armies_from_nothing(t)
  local battle = t:start("tug-of-war")
  battle:commands({ "end-turn" })
  build(battle, { 7, 2 }, "submarine")
  battle:dice({ special = 12 })
  battle:commands({ "end-turn", { attack = "invader", target = { 7, 2 } }, "end-turn" })
  battle:commands({ { attack = "rescuer", target = { 7, 2 } }, "end-turn" })
  deliveries(battle, 8)
  battle:expect({ sides = { red = { units = 1 } } })
  battle:commands({ "end-turn" })
  battle:expect({ ["B-army-3"] = { at = { 7, 2 } } })
end

return tests
