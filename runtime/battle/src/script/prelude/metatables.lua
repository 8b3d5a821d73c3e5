--- Metatables. The interpreter never sees a script's own, which could be given `__mode` at any time and is empty
--- once it is read-only. It sees one of ours, which does what the script's says.

---@type table<string, function>, table<string, any>
local native, shared = ...
local fail, set_metatable, globals = native.fail, native.set_metatable, shared.globals
local type, rawget, tonumber = type, rawget, tonumber

--- What each read-only table holds. The table itself is empty, so that every write is noticed.
---@type table<table, table>
local backing = setmetatable({}, { __mode = "k" })
--- The metatable that a script has given each table.
---@type table<table, table>
local metatables = setmetatable({}, { __mode = "k" })

---@param value any
---@param name string
---@return any
local function metamethod(value, name)
  local meta = metatables[value]
  return meta and rawget(backing[meta] or meta, name)
end

--- Fails as Lua's own functions do, unless the value is a table.
---@param value any
---@param name string
local function expect_table(value, name)
  if type(value) ~= "table" then
    fail("script-error", "bad argument #1 to '" .. name .. "' (table expected, got " .. type(value) .. ")")
  end
end

---@param key any
local function refuse_write(_, key)
  local field = type(key) == "string" and "`" .. key .. "` of " or ""
  local help = "modules, content and a file's own tables are read-only; what must last goes in `self.state`"
  fail("script-state", "this changes " .. field .. "a table that is read-only", help)
end

--- Serves every table whose metatable can still change, by reading that metatable at each use.
local live = {}

---@param t table
---@param key any
---@return any
function live.__index(t, key)
  local index = metamethod(t, "__index")
  if type(index) == "function" then
    return index(t, key)
  elseif index ~= nil then
    return index[key]
  end
end

---@param t table
---@param key any
---@param value any
function live.__newindex(t, key, value)
  local target = metamethod(t, "__newindex")
  if target == nil then
    rawset(t, key, value)
  elseif type(target) == "function" then
    return target(t, key, value)
  else
    target[key] = value
  end
end

---@param t table
---@return any ...
function live.__call(t, ...)
  return (metamethod(t, "__call") or error("attempt to call a table value", 2))(t, ...)
end

---@param t table
---@return any
function live.__len(t)
  return (metamethod(t, "__len") or rawlen)(t, t)
end

--- The first operand's metamethod, or else the second's.
---@param a any
---@param b any
---@param name string
---@return function?
local function either(a, b, name)
  return metamethod(a, name) or metamethod(b, name)
end

---@param a table
---@param b table
---@return any
function live.__eq(a, b)
  return (either(a, b, "__eq") or rawequal)(a, b)
end

---@param a any
---@param b any
local function refuse_comparison(a, b)
  local kinds = type(a) == type(b) and "two table values" or type(a) .. " with " .. type(b)
  error("attempt to compare " .. kinds, 3)
end

---@param a any
---@param b any
---@return any
function live.__lt(a, b)
  return (either(a, b, "__lt") or refuse_comparison(a, b))(a, b)
end

--- As in Lua's usual build, `__lt` serves where there is no `__le`.
---@param a any
---@param b any
---@return any
function live.__le(a, b)
  local at_most = either(a, b, "__le")
  if at_most then
    return at_most(a, b)
  end
  return not (either(b, a, "__lt") or refuse_comparison(a, b))(b, a)
end

local OPERATORS = {
  ["perform arithmetic on"] = { "__add", "__sub", "__mul", "__div", "__idiv", "__mod", "__unm" },
  ["perform bitwise operation on"] = { "__band", "__bor", "__bxor", "__bnot", "__shl", "__shr" },
  ["concatenate"] = { "__concat" },
}
for action, names in pairs(OPERATORS) do
  for _, name in ipairs(names) do
    live[name] = function(a, b)
      return (either(a, b, name) or error("attempt to " .. action .. " a table value", 2))(a, b)
    end
  end
end

-- The interpreter's `^` is the system's, whose last digit varies. So `a ^ b` is compiled as `a ^ (shared.power ^ b)`:
-- the inner step puts `b` aside and gives `raised`, and the outer one comes to `live.__pow`.
local raised, exponent = {}, nil

---@param a any
---@param b any
---@return any
function live.__pow(a, b)
  if rawequal(b, raised) then
    b, exponent = exponent, nil
  end
  local x, y = tonumber(a), tonumber(b)
  if x and y then
    return y == 2 and x ^ 2 or native.pow(x, y)
  end
  local handler = either(a, b, "__pow")
  if not handler then
    error("attempt to perform arithmetic on a " .. (x and type(b) or type(a)) .. " value", 2)
  end
  return handler(a, b)
end

setmetatable(raised, { __pow = live.__pow })
shared.power = setmetatable({}, {
  __pow = function(_, b)
    exponent = b
    return raised
  end,
})

--- Only the report of an error that nothing caught asks the interpreter for a table's text.
---@param t table
---@return string
function live.__tostring(t)
  return metamethod(t, "__tostring") and globals.tostring(t) or "it raised an error that is not a text"
end

---@param held table What a metatable holds.
local function refuse_timing(held)
  if rawget(held, "__gc") ~= nil or rawget(held, "__mode") ~= nil or rawget(held, "__close") ~= nil then
    local help = "the first two would differ from one run to the next, and the third could outlast a stopped script"
    fail("script-error", "scripts have no `__gc`, `__mode` or `__close`", help)
  end
end

--- Serves a table whose metatable will not change again, and is quicker than `live`.
---@param meta table
---@return table
local function copy_of(meta)
  local held, copy = backing[meta] or meta, {}
  refuse_timing(held)
  for name in next, live do
    copy[name] = rawget(held, name)
  end
  copy.__pow, copy.__tostring = copy.__pow and live.__pow, copy.__tostring and live.__tostring
  return copy
end

---@param t table
---@param ... table? The metatable.
---@return table
function globals.setmetatable(t, ...)
  local meta = ...
  if type(t) ~= "table" or type(meta) ~= "table" then
    -- Lua's own function words the mistake, if there is one.
    setmetatable(type(t) == "table" and {} or t, ...)
  end
  if metamethod(t, "__metatable") ~= nil then
    fail("script-error", "cannot change a protected metatable")
  elseif backing[t] then
    refuse_write(t)
  end
  if meta then
    refuse_timing(meta)
  end
  set_metatable(t, meta and (backing[meta] and copy_of(meta) or live))
  metatables[t] = meta
  return t
end

---@param ... any The value.
---@return any
function globals.getmetatable(...)
  local kind = type(...)
  if kind == "string" then
    return shared.string_metatable
  elseif kind ~= "table" then
    return getmetatable((...))
  end
  local stand_in = metamethod(..., "__metatable")
  if stand_in ~= nil then
    return stand_in
  end
  return metatables[...]
end

shared.backing, shared.metatables, shared.metamethod, shared.copy_of = backing, metatables, metamethod, copy_of
shared.expect_table, shared.refuse_write, shared.raise = expect_table, refuse_write, live.__pow
