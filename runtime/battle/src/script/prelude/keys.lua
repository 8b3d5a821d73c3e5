--- `next` and `pairs`, which go through a table's keys in a fixed order: numbers, then texts, then `false` and `true`.

---@type table<string, function>, table<string, any>
local native, shared = ...
local charge, fail, globals = native.charge, native.fail, shared.globals
local backing, metamethod, expect_table = shared.backing, shared.metamethod, shared.expect_table
local next, type, rawget, sort, move = next, type, rawget, table.sort, table.move

---@class Walk A table's keys in order.
---@field place integer That of the key which `next` gave last.
---@field [integer] any

--- The latest walk through each table, so that a step does not sort the keys again.
---@type table<table, Walk>
local walks
local WEAK = { __mode = "k" }
--- Stand for a walk that `pairs` has announced, and one whose keys are not kept.
local ANNOUNCED, UNSORTED = { place = 0 }, { place = 0 }

--- What a step costs must not depend on the commands that came before.
function shared.forget_walks()
  if not walks or next(walks) then
    walks = setmetatable({}, WEAK)
  end
end
shared.forget_walks()

local function refuse_key()
  fail("script-error", "this table has a key that cannot be put in order", "use numbers or texts, such as `ship.id`")
end

---@param held table
---@param after any A key to count among the table's, though it may have been removed.
---@return Walk
local function sorted_keys(held, after)
  local keys, texts, numbers, count = { place = 0 }, {}, 0, 0
  local removed = after ~= nil and rawget(held, after) == nil and after
  for key in next, held do
    local kind = type(key)
    if kind == "string" then
      count = count + 1
      texts[count] = key
    elseif kind == "number" then
      numbers = numbers + 1
      keys[numbers] = key
    elseif kind ~= "boolean" then
      refuse_key()
    end
  end
  if type(removed) == "string" then
    texts[count + 1] = removed
  elseif type(removed) == "number" then
    keys[numbers + 1] = removed
  end
  if numbers + count > 50 then
    charge(10 * (numbers + count))
  end
  sort(keys)
  sort(texts)
  move(texts, 1, #texts, #keys + 1, keys)
  if after == false or rawget(held, false) ~= nil then
    keys[#keys + 1] = false
  end
  if after == true or rawget(held, true) ~= nil then
    keys[#keys + 1] = true
  end
  return keys
end

--- A walk that has come as far as `after`.
---@param held table
---@param after any
---@return Walk
local function walk_from(held, after)
  local keys = sorted_keys(held, after)
  if after ~= nil then
    repeat
      keys.place = keys.place + 1
    until keys[keys.place] == after or keys.place > #keys
    -- A key that is not there is one that was removed on the way, if a walk has begun.
    if keys.place > #keys or rawget(held, after) == nil and not walks[held] then
      fail("script-error", "invalid key to 'next'")
    end
  end
  walks[held] = keys
  return keys
end

---@param t table
---@param after any
---@return any, any
function globals.next(t, after)
  local held = backing[t] or t
  local keys = walks[held]
  if after == nil or not keys or keys[keys.place] ~= after then
    expect_table(t, "next")
    -- Most who ask for the first key want no other, and it can be found without sorting.
    local first = after == nil and keys ~= ANNOUNCED and native.first_key(held)
    if first then
      walks[held] = UNSORTED
      return first, rawget(held, first)
    end
    keys = walk_from(held, after)
  end
  local place, key, value = keys.place, nil, nil
  repeat
    place = place + 1
    key = keys[place]
    value = rawget(held, key)
  until value ~= nil or key == nil
  if key == nil then
    walks[held] = UNSORTED
    return nil
  end
  keys.place = place
  return key, value
end

---@param t table
---@return function, any, any
function globals.pairs(t)
  local handler = metamethod(t, "__pairs")
  if handler ~= nil then
    local iterator, state, first = handler(t)
    return iterator, state, first
  elseif type(t) == "userdata" then
    t = native.fields_of(t)
  end
  expect_table(t, "pairs")
  walks[backing[t] or t] = ANNOUNCED
  return globals.next, t, nil
end

---@param base table
---@return table
function globals.extend(base)
  local copy = shared.note({})
  for key, value in globals.pairs(base) do
    copy[key] = value
  end
  return copy
end
