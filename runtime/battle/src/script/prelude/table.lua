--- `table`: Lua's own functions, each charged for its loop, and a stable sort.

---@type table<string, function>, table<string, any>
local native, shared = ...
local charge, fail, metatables = native.charge, native.fail, shared.metatables
local counted, portable = shared.counted, shared.portable
local type, tointeger, min, raw = type, math.tointeger, math.min, table

local lists = {}

--- The list, or a stand-in for one whose `__len` could give Lua a greater length than was charged for.
---@param list any
---@return any
local function steady(list)
  if not metatables[list] then
    return list
  end
  local length = #list
  return setmetatable({}, {
    __index = list,
    __newindex = list,
    __len = function()
      return length
    end,
  })
end

--- Charges for moving the items that lie beyond a place.
---@param list any
---@param place any
local function charge_shift(list, place)
  local from = type(list) == "table" and tointeger(place)
  local count = from and from > 0 and (tointeger(#list) or 0) + 0.0 - from or 0
  if count > 10 then
    charge(count)
  end
end

---@param list table
function lists.insert(list, ...)
  list = steady(list)
  if select("#", ...) == 2 then
    charge_shift(list, (...))
  end
  raw.insert(list, ...)
end

---@param list table
---@param place integer?
---@return any
function lists.remove(list, place)
  list = steady(list)
  if place then
    charge_shift(list, place)
  end
  return raw.remove(list, place)
end

---@param from table
---@param first integer
---@param last integer
---@return table
function lists.move(from, first, last, ...)
  charge((tointeger(last) or 0) + 0.0 - (tointeger(first) or math.huge))
  return raw.move(from, first, last, ...)
end

--- A stand-in for a list, whose items are the same on every system.
---@param list table
---@return table
local function portable_items(list)
  return setmetatable({}, {
    __index = function(_, place)
      return portable(list[place])
    end,
    __len = function()
      return #list
    end,
  })
end

---@param list table
---@param separator string?
---@param first integer?
---@param last integer?
---@return string
function lists.concat(list, separator, first, last)
  separator = portable(separator)
  local text = not metatables[list] and raw.concat(list, separator, first, last)
  if text and not string.find(text, "nan", 1, true) then
    charge(#text // 16 + (last or #list) * 1.0 - (first or 1))
  else
    text = raw.concat(portable_items(list), separator, first, last)
    charge(#text // 16)
  end
  return text
end

---@return any ...
function lists.unpack(...)
  return counted(raw.unpack(...))
end

---@return table
function lists.pack(...)
  return shared.note(raw.pack(...))
end

---@param a any
---@param b any
---@return boolean
local function is_less(a, b)
  return a < b
end

--- A merge sort, so that equal items keep their order.
---@param list table
---@param before (fun(a: any, b: any): boolean)?
function lists.sort(list, before)
  shared.expect_table(list, "sort")
  local count = tointeger(#list) or fail("script-error", "object length is not an integer")
  if count < 2 then
    return
  elseif before ~= nil and type(before) ~= "function" then
    fail("script-error", "bad argument #2 to 'sort' (function expected, got " .. type(before) .. ")")
  end
  before = before or is_less
  local from, to, width = {}, {}, 1
  for index = 1, count do
    from[index] = list[index]
  end
  while width < count do
    for start = 1, count, 2 * width do
      local middle, stop = min(start + width, count + 1), min(start + 2 * width, count + 1)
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

shared.globals.table = shared.freeze(lists)
