-- The worked examples of the README. Every roll is tried in a real battle, and chances are kept as fractions.
local tests = {}

local function fraction(top, bottom)
  local a, b = top, bottom
  while b > 0 do
    a, b = b, a % b
  end
  return { top // a, bottom // a }
end

local function assert_chance(found, top, bottom)
  local message = ("expected %d/%d, but found %d/%d"):format(top, bottom, found[1], found[2])
  assert(found[1] == top and found[2] == bottom, message)
end

-- The strengths that are left after one attack, for each roll. Without any given, both units are whole.
local function results(t, position, attacker, defender)
  local left = {}
  for roll = 1, 12 do
    local battle = t:start(position)
    battle:set({ attacker = { strength = attacker }, defender = { strength = defender } })
    battle:dice({ special = roll })
    battle:commands({ { attack = "attacker", target = "defender" } })
    left[roll] = { battle:get("attacker.strength"), battle:get("defender.strength") }
  end
  return left
end

local function spelt(left)
  local words = {}
  for roll, pair in ipairs(left) do
    words[roll] = table.concat(pair, "/")
  end
  return table.concat(words, " ")
end

local function assert_results(left, expected)
  assert(spelt(left) == expected, "the rolls leave " .. spelt(left))
end

-- The chance that the attacker wins, if it keeps attacking. A roll that changes nothing is rolled again.
local function to_the_end(t, position, attacker, defender, known)
  if attacker == 0 or defender == 0 then
    return { attacker == 0 and 0 or 1, 1 }
  end
  local key = attacker .. "/" .. defender
  if not known[key] then
    local sum, telling = { 0, 1 }, 0
    for _, pair in ipairs(results(t, position, attacker, defender)) do
      if pair[1] ~= attacker or pair[2] ~= defender then
        local rest = to_the_end(t, position, pair[1], pair[2], known)
        sum, telling = fraction(sum[1] * rest[2] + rest[1] * sum[2], sum[2] * rest[2]), telling + 1
      end
    end
    known[key] = fraction(sum[1], sum[2] * telling)
  end
  return known[key]
end

local EVEN = "0/1 0/1 0/1 0/1 1/1 1/1 1/1 1/1 1/0 1/0 1/0 1/0"

function tests.an_army_beats_another_in_the_open_one_time_in_two(t)
  assert_results(results(t, "army-in-the-open", 1, 1), EVEN)
  assert_chance(to_the_end(t, "army-in-the-open", 1, 1, {}), 1, 2)
end

function tests.an_army_beats_one_in_its_city_three_times_in_eight(t)
  assert_results(results(t, "army-in-its-city", 1, 1), "0/1 0/1 0/1 0/1 0/1 1/1 1/1 1/1 1/1 1/0 1/0 1/0")
  assert_chance(to_the_end(t, "army-in-its-city", 1, 1, {}), 3, 8)
end

function tests.an_advantage_of_150_makes_up_for_the_city(t)
  assert_results(results(t, "army-in-its-city-at-a-disadvantage", 1, 1), EVEN)
end

function tests.a_submarine_against_a_battleship_at_sea(t)
  assert_results(results(t, "battleship-at-sea", 2, 10), "0/10 0/9 0/8 0/7 0/6 1/6 1/5 1/4 1/3 2/0 2/0 2/0")
  assert_chance(to_the_end(t, "battleship-at-sea", 2, 10, {}), 309313, 746496)
end

function tests.a_submarine_against_a_battleship_in_port(t)
  local _, sunk = spelt(results(t, "battleship-in-port", 2, 10)):gsub("/0", "")
  assert_chance(fraction(sunk, 12), 1, 2)
  assert_chance(to_the_end(t, "battleship-in-port", 2, 10, {}), 4105, 5184)
end

-- Whether the missile destroys the city's fighter, with these rolls for those that fire at it.
local function explodes(t, position, rolls)
  local battle = t:start(position)
  battle:dice({ special = rolls })
  battle:commands({ { move = "attacker", to = { 6, 2 } } })
  if battle:get("attacker.alive") then
    battle:commands({ { attack = "attacker", target = { 7, 2 } } })
  end
  return not battle:get("defender.alive")
end

function tests.a_missile_gets_past_one_fighter_one_time_in_four(t)
  local blasts = 0
  for interception = 1, 12 do
    for escort = 1, 12 do
      blasts = blasts + (explodes(t, "one-fighter", { interception, escort }) and 1 or 0)
    end
  end
  assert_chance(fraction(blasts, 144), 1, 4)
end

-- It must live through four rolls. Each is tried in turn, with the others at 1, which it survives.
function tests.a_missile_gets_past_two_fighters_one_time_in_sixteen(t)
  local ways = 1
  for shot = 1, 4 do
    local survived = 0
    for roll = 1, 12 do
      local rolls = { 1, 1, 1, 1 }
      rolls[shot] = roll
      survived = survived + (explodes(t, "two-fighters", rolls) and 1 or 0)
    end
    ways = ways * survived
  end
  assert_chance(fraction(ways, 12 * 12 * 12 * 12), 1, 16)
end

return tests
