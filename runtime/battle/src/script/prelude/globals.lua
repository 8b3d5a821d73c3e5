--- The basic functions that scripts get, and `math`.

---@type table<string, function>, table<string, any>
local native, shared = ...
local charge, globals, metamethod = native.charge, shared.globals, shared.metamethod
local type, select, floor, setlocale = type, select, math.floor, native.setlocale

globals.assert, globals.error, globals.ipairs = assert, error, ipairs
globals.rawequal, globals.select, globals.type, globals._VERSION = rawequal, select, type, _VERSION

--- `<` and `..` follow two parts of the C library's locale, which only a program that embeds Sandtable would set.
local function reset_locale()
  for _, part in ipairs({ "collate", "numeric" }) do
    if setlocale(nil, part) ~= "C" then
      setlocale("C", part)
    end
  end
end
reset_locale()

--- Runs before a command's first script. It tries the locale out, since asking for it would make threads wait.
function shared.begin()
  if "a" < "B" or tonumber("0,5") then
    reset_locale()
  end
  shared.forget_walks()
end

local NAN = math.abs(0 / 0)

--- Whether `0 / 0` is written `nan` or `-nan` depends on the processor, so the sign is dropped before it is written.
---@generic T
---@param value T
---@return T
function shared.portable(value)
  return value ~= value and NAN or value
end

--- Hands on its arguments, and charges for a great many.
---@return any ...
function shared.counted(...)
  local count = select("#", ...)
  if count > 10 then
    charge(count)
  end
  return ...
end

--- Never an address, which would differ from one run to the next.
---@param ... any The value.
---@return string
function globals.tostring(...)
  local kind, value = type(...), ...
  if kind ~= "table" and kind ~= "function" then
    return tostring(value ~= value and NAN or value)
  end
  local handler, name = metamethod(value, "__tostring"), metamethod(value, "__name")
  if handler == nil then
    return type(name) == "string" and name or kind
  end
  local text = handler(value)
  if type(text) ~= "string" and type(text) ~= "number" then
    native.fail("script-error", "'__tostring' must return a string")
  end
  return tostring(shared.portable(text))
end

--- Which letters are the digits of a base is not left to the locale.
---@return number?
function globals.tonumber(...)
  local value, base = ...
  if base == nil or type(value) ~= "string" then
    return tonumber(...)
  end
  local number = tonumber(native.upper(value), base)
  return not string.find(value, "[\128-\255]") and number or nil
end

function globals.print(...)
  local parts = table.pack(...)
  for index = 1, parts.n do
    parts[index] = globals.tostring(parts[index])
  end
  native.print(table.concat(parts, "\t"))
end

--- Hands on what a protected call gave. `native.catch` puts in a table each error that a script may survive.
---@param ok boolean
---@return boolean, any ...
local function caught(ok, ...)
  if ok then
    return true, ...
  elseif type((...)) ~= "table" then
    native.pass_on((...))
  end
  return false, (...)[1]
end

---@param ... any The function, and its arguments.
---@return boolean, any ...
local function protected(...)
  if select("#", ...) == 0 then
    native.fail("script-error", "bad argument #1 to 'pcall' (value expected)")
  end
  return caught(xpcall(..., native.catch, select(2, ...)))
end
globals.pcall = protected

--- A handler that fails is given its own error, as often as Lua would.
---@param handler function
---@param ok boolean
---@return boolean, any ...
local function handled(handler, ok, ...)
  if ok then
    return true, ...
  end
  local problem = ...
  for _ = 1, 200 do
    ok, problem = protected(handler, problem)
    if ok then
      return false, problem
    end
  end
  return false, "error in error handling"
end

---@param body function
---@param handler function
---@return boolean, any ...
function globals.xpcall(body, handler, ...)
  if type(handler) ~= "function" then
    native.fail("script-error", "bad argument #2 to 'xpcall' (function expected, got " .. type(handler) .. ")")
  end
  return handled(handler, protected(body, ...))
end

local numbers = {}
-- Every system gives the same answers to these. The rest are ours.
for name in ("abs deg fmod huge max maxinteger min mininteger modf pi rad sqrt tointeger type ult"):gmatch("[a-z]+") do
  numbers[name] = math[name]
end
for name in ("acos asin atan cos exp log random sin tan"):gmatch("[a-z]+") do
  numbers[name] = native[name]
end

--- Rounds down from the nearest millionth: in floating point, 0.29 * 100 is just under 29.
---@param x number
---@return integer
function numbers.floor(x)
  return floor(math.type(x) == "float" and x + 0.0000005 or x)
end

---@param x number
---@return integer
function numbers.ceil(x)
  return math.ceil(math.type(x) == "float" and x - 0.0000005 or x)
end

---@param x number
---@return integer
function numbers.round(x)
  return floor(math.type(x) == "float" and x + 0.50005 or x)
end

globals.math = shared.freeze(numbers)
