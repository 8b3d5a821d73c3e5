--- Tables as scripts get them: in a fixed order, read-only once their file has loaded, and with
--- every loop written in Lua, where it is counted.

---@type table<string, function>
local native = ...
local charge, fail, set_metatable = native.charge, native.fail, native.set_metatable
local next, type, select, raw = next, type, select, table

--- What each read-only table holds. The table itself is empty, so that every write is noticed.
---@type table<table, table>
local backing = setmetatable({}, { __mode = "k" })
--- The private copy of each table's metatable, which no script can change later.
---@type table<table, table>
local metamethods = setmetatable({}, { __mode = "k" })
--- The tables made by the file that is loading, if one is.
---@type table[]?
local made = nil

local METAMETHODS = {}
for name in ("index newindex call tostring len eq lt le concat add sub mul div mod pow unm idiv"):gmatch("%a+") do
  METAMETHODS[#METAMETHODS + 1] = "__" .. name
end

---@param key any
local function refuse_write(_, key)
  local field = type(key) == "string" and "`" .. key .. "` of " or ""
  local help = "modules, content and a file's own tables are read-only; what must last goes in `self.state`"
  fail("script-state", "this changes " .. field .. "a table that is read-only", help)
end

---@param t table
---@return integer
local function length_of_backing(t)
  return #backing[t]
end

--- Makes a table read-only where it stands.
---@param t table
---@param missing (fun(key: any): any)? Answers for a key that is not there.
---@return table
local function freeze(t, missing)
  local held, meta = {}, metamethods[t] or { __metatable = false }
  for key, value in next, t do
    held[key] = value
    t[key] = nil
  end
  local index = meta.__index
  if missing or type(index) == "function" then
    -- The script's own function must not be handed the writable table.
    local answer = index
    index = function(_, key)
      if missing then
        return missing(key)
      end
      return answer(t, key)
    end
  end
  meta.__index = index and setmetatable(held, { __index = index }) or held
  meta.__newindex, meta.__len = refuse_write, meta.__len or length_of_backing
  backing[t] = held
  set_metatable(t, meta)
  return t
end

---@param t table
---@return table
local function note(t)
  if made then
    made[#made + 1] = t
  end
  return t
end

--- Runs a file, and makes every table that it made read-only.
---@param chunk function
---@return any
local function load_module(chunk)
  local outer, own = made, {}
  made = own
  local _ <close> = setmetatable({}, {
    __close = function()
      made = outer
    end,
  })
  local module = chunk()
  for index = 1, #own do
    freeze(own[index])
  end
  return module
end

--- An iterator that was made as a file loaded would carry its place from one call to the next.
---@param iterator function
---@return function
local function for_now(iterator)
  local born = made
  if not born then
    return iterator
  end
  return function()
    if made ~= born then
      fail("script-state", "this iterator was made when its file loaded", "make it inside the hook that uses it")
    end
    return iterator()
  end
end

---@param t any
---@param name string
local function expect_table(t, name)
  if type(t) ~= "table" then
    fail("script-error", "`" .. name .. "` needs a table, but was given " .. (t == nil and "nil" or "a " .. type(t)))
  end
end

--- Numbers in order, then texts in order, then `false` and `true`.
---@param t table
---@return any[]
local function sorted_keys(t)
  local keys, texts = {}, {}
  for key in next, t do
    local kind = type(key)
    if kind == "number" then
      keys[#keys + 1] = key
    elseif kind == "string" then
      texts[#texts + 1] = key
    elseif kind ~= "boolean" then
      fail(
        "script-error",
        "this table has a key that cannot be put in order",
        "use numbers or texts, such as `ship.id`"
      )
    end
  end
  if #keys + #texts > 50 then
    charge(10 * (#keys + #texts))
  end
  raw.sort(keys)
  raw.sort(texts)
  raw.move(texts, 1, #texts, #keys + 1, keys)
  if rawget(t, false) ~= nil then
    keys[#keys + 1] = false
  end
  if rawget(t, true) ~= nil then
    keys[#keys + 1] = true
  end
  return keys
end

local globals = { table = {}, __made = note }

---@param t table
---@return function
function globals.pairs(t)
  if type(t) == "userdata" then
    t = native.fields_of(t)
  end
  expect_table(t, "pairs")
  local held = backing[t] or t
  local keys, index = sorted_keys(held), 0
  return for_now(function()
    while index < #keys do
      index = index + 1
      local value = rawget(held, keys[index])
      if value ~= nil then
        return keys[index], value
      end
    end
  end)
end

---@param t table
---@param after any
---@return any, any
function globals.next(t, after)
  expect_table(t, "next")
  local rank = { number = 1, string = 2, boolean = 3 }
  for key, value in globals.pairs(t) do
    if after == nil or rank[type(key)] > rank[type(after)] then
      return key, value
    elseif type(key) == type(after) and (key == true and not after or type(key) ~= "boolean" and key > after) then
      return key, value
    end
  end
  return nil
end

---@param t table
---@param meta table?
---@return table
function globals.setmetatable(t, meta)
  expect_table(t, "setmetatable")
  if backing[t] then
    refuse_write(t)
  end
  local copy = nil
  if meta ~= nil then
    expect_table(meta, "setmetatable")
    local written = backing[meta] or meta
    if rawget(written, "__gc") ~= nil or rawget(written, "__mode") ~= nil or rawget(written, "__close") ~= nil then
      fail(
        "script-error",
        "scripts have no `__gc`, `__mode` or `__close`",
        "they would differ from one run to the next"
      )
    end
    copy = { __metatable = meta }
    for index = 1, #METAMETHODS do
      copy[METAMETHODS[index]] = rawget(written, METAMETHODS[index])
    end
  end
  metamethods[t] = copy
  set_metatable(t, copy)
  return t
end

---@param base table
---@return table
function globals.extend(base)
  local copy = note({})
  for key, value in globals.pairs(base) do
    copy[key] = value
  end
  return copy
end

---@param list table
function globals.table.insert(list, ...)
  expect_table(list, "table.insert")
  local last, place, value = #list + 1, ...
  if select("#", ...) == 1 then
    place, value = last, place
  elseif math.type(place) == nil or place < 1 or place > last then
    fail("script-error", "`table.insert` was given a place outside the list")
  end
  for index = last, place + 1, -1 do
    list[index] = list[index - 1]
  end
  list[place] = value
end

---@param list table
---@param place integer?
---@return any
function globals.table.remove(list, place)
  expect_table(list, "table.remove")
  local last = #list
  place = place or last
  if place ~= last and (place < 1 or place > last + 1) then
    fail("script-error", "`table.remove` was given a place outside the list")
  end
  local removed = list[place]
  for index = place, last - 1 do
    list[index] = list[index + 1]
  end
  list[math.max(place, last)] = nil
  return removed
end

---@param from table
---@param first integer
---@param last integer
---@param place integer
---@param to table?
---@return table
function globals.table.move(from, first, last, place, to)
  charge(last + 0.0 - first)
  return (raw.move(from, first, last, place, to))
end

---@param list table
---@param separator string?
---@param first integer?
---@param last integer?
---@return string
function globals.table.concat(list, separator, first, last)
  expect_table(list, "table.concat")
  first, last = first or 1, last or #list
  charge(last + 0.0 - first)
  local text = raw.concat(list, separator, first, last)
  charge(#text // 16)
  return text
end

---@param list table
---@param first integer?
---@param last integer?
---@return any ...
function globals.table.unpack(list, first, last)
  expect_table(list, "table.unpack")
  first, last = first or 1, last or #list
  charge(last + 0.0 - first)
  return raw.unpack(list, first, last)
end

---@return table
function globals.table.pack(...)
  return note(raw.pack(...))
end

--- A merge sort, so that equal items keep their order.
---@param list table
---@param before (fun(a: any, b: any): boolean)?
function globals.table.sort(list, before)
  expect_table(list, "table.sort")
  before = before or function(a, b)
    return a < b
  end
  local count, from, to, width = #list, {}, {}, 1
  for index = 1, count do
    from[index] = list[index]
  end
  while width < count do
    for start = 1, count, 2 * width do
      local middle, stop = math.min(start + width, count + 1), math.min(start + 2 * width, count + 1)
      local left, right = start, middle
      for index = start, stop - 1 do
        if right < stop and (left == middle or before(from[right], from[left])) then
          to[index], right = from[right], right + 1
        else
          to[index], left = from[left], left + 1
        end
      end
    end
    from, to, width = to, from, 2 * width
  end
  for index = 1, count do
    list[index] = from[index]
  end
end

return {
  globals = globals,
  freeze = freeze,
  load_module = load_module,
  backing = backing,
  metamethods = metamethods,
  for_now = for_now,
}
