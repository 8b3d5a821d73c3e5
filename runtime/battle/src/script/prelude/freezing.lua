--- Loads a file, and sees that nothing which it leaves behind can change.

---@type table<string, function>, table<string, any>
local native, shared = ...
local fail, set_metatable = native.fail, native.set_metatable
local backing, metatables, copy_of, refuse_write =
  shared.backing, shared.metatables, shared.copy_of, shared.refuse_write
local next, type, rawget = next, type, rawget

--- The tables made by the file that is loading, if one is.
---@type table[]?
local made = nil
--- A mark for each local, made as that file loads, that an inner function assigns. Only such functions hold the marks.
---@type table<table, true>?
local marks = nil

--- A write to a read-only table is refused, unless it would leave that table as it is.
---@param t table
---@param key any
---@param value any
local function write(t, key, value)
  local old, target = rawget(backing[t], key), shared.metamethod(t, "__newindex")
  if old == nil and type(target) == "function" then
    return target(t, key, value)
  elseif old == nil and target ~= nil then
    target[key] = value
  elseif key ~= "__index" or not rawequal(old, value) then
    -- Many classes say `self.__index = self` again for each object, which changes nothing.
    refuse_write(t, key)
  end
end

--- Makes a table read-only where it stands.
---@param t table
---@param missing (fun(key: any): any)? Answers for a key that is not there.
---@return table
function shared.freeze(t, missing)
  -- A list with gaps may have another length once it is copied.
  local held, length, meta = {}, rawlen(t), metatables[t] and copy_of(metatables[t]) or {}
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
  meta.__index, meta.__newindex = index and setmetatable(held, { __index = index }) or held, write
  meta.__len = meta.__len or function()
    return length
  end
  backing[t] = held
  set_metatable(t, meta)
  return t
end

---@param t table
---@return table
function shared.note(t)
  if made then
    made[#made + 1] = t
  end
  return t
end

--- The function that gives a script its marks.
---@param script string
---@return fun(place: integer): table?
function shared.marker(script)
  return function(place)
    if marks then
      local mark = { script, place }
      marks[mark] = true
      return mark
    end
  end
end

--- Runs a file, and makes every table that it made read-only.
---@param chunk function
---@param script string
---@return any module
---@return table<table, true> marks Those that outlive the load, and so stand for a local that could still change.
function shared.load_module(chunk, script)
  local outer_made, outer_marks = made, marks
  local _ <close> = setmetatable({}, {
    __close = function()
      made, marks = outer_made, outer_marks
    end,
  })
  made, marks = {}, setmetatable({}, { __mode = "k" })
  local module = chunk(script)
  for index = 1, #made do
    shared.freeze(made[index])
  end
  made = nil
  if next(marks) then
    -- selene: allow(undefined_variable)
    collectgarbage()
  end
  return module, marks
end

--- An iterator that was made as a file loaded would carry its place from one call to the next.
---@param iterator function
---@return function
function shared.for_now(iterator)
  local born = marks
  if not born then
    return iterator
  end
  return function()
    if marks ~= born then
      fail("script-state", "this iterator was made when its file loaded", "make it inside the hook that uses it")
    end
    return iterator()
  end
end
