--- The rest of what scripts get: only listed functions, each charged for what it does.

---@type table<string, function>, table<string, any>
local native, tables = ...
local charge, fail, search = native.charge, native.fail, native.search
local globals, freeze = tables.globals, tables.freeze
local type, select, concat = type, select, table.concat
local sub, format, rep, floor = string.sub, string.format, string.rep, math.floor

globals.assert, globals.error, globals.getmetatable, globals.ipairs = assert, error, getmetatable, ipairs
globals.rawequal, globals.select, globals.tonumber, globals.type = rawequal, select, tonumber, type
globals._VERSION = _VERSION

--- Never an address, which would differ from one run to the next.
---@param value any
---@return string
function globals.tostring(value)
  local kind, meta = type(value), tables.metamethods[value]
  if kind == "function" or kind == "table" and not (meta and meta.__tostring) then
    return kind
  end
  return tostring(value)
end

function globals.print(...)
  local parts = table.pack(...)
  for index = 1, parts.n do
    parts[index] = globals.tostring(parts[index])
  end
  native.print(concat(parts, "\t"))
end

--- Hands on what `pcall` gave, unless it caught what must end the script.
---@param ok boolean
---@return boolean, any ...
local function caught(ok, ...)
  if ok then
    return true, ...
  end
  return false, native.catch((...))
end

---@param body function
---@return boolean, any ...
function globals.pcall(body, ...)
  return caught(pcall(body, ...))
end

---@param handler function
---@param ok boolean
---@return boolean, any ...
local function handled(handler, ok, ...)
  if ok then
    return true, ...
  end
  return false, handler(...)
end

---@param body function
---@param handler function
---@return boolean, any ...
function globals.xpcall(body, handler, ...)
  return handled(handler, caught(pcall(body, ...)))
end

globals.math = { random = native.random }
local MATH =
  "abs acos asin atan cos deg exp fmod huge log max maxinteger min mininteger modf pi rad sin sqrt tan tointeger type ult"
for name in MATH:gmatch("%a+") do
  globals.math[name] = math[name]
end

--- Rounds down from the nearest ten-thousandth: in floating point, 0.35 * 90 is just under 31.5.
---@param x number
---@return integer
function globals.math.floor(x)
  return floor(math.type(x) == "float" and x + 0.00005 or x)
end

---@param x number
---@return integer
function globals.math.ceil(x)
  return math.ceil(math.type(x) == "float" and x - 0.0000499999 or x)
end

---@param x number
---@return integer
function globals.math.round(x)
  return floor(math.type(x) == "float" and x + 0.50005 or x)
end

---@param text string
---@return string
local function charged(text)
  if #text > 160 then
    charge(#text // 16)
  end
  return text
end

---@param original function
---@return function
local function by_result(original)
  return function(...)
    return (charged(original(...)))
  end
end

local text = { byte = string.byte, char = string.char, len = string.len }
text.lower, text.upper = by_result(string.lower), by_result(string.upper)
text.reverse, text.sub = by_result(string.reverse), by_result(sub)

---@param piece string
---@param count integer
---@param separator string?
---@return string
function text.rep(piece, count, separator)
  local size = (#tostring(piece) + #tostring(separator or "")) * (count + 0.0)
  native.reserve(size)
  charge(math.max(size, count) // 16)
  return (rep(piece, count, separator))
end

---@param pattern string
---@return string
function text.format(pattern, ...)
  local values = table.pack(...)
  for index = 1, values.n do
    local kind = type(values[index])
    if kind == "table" or kind == "function" then
      values[index] = globals.tostring(values[index])
    end
  end
  for conversion in text.gmatch(pattern, "%%[-+ #.%d]*(.)") do
    if conversion == "p" then
      fail("script-error", "scripts have no `%p`, since addresses differ from one run to the next")
    end
  end
  return (charged(format(pattern, table.unpack(values, 1, values.n))))
end

--- The captures of a match, or else the whole of it.
---@param subject string
---@param first integer?
---@param last integer
---@return any ...
local function captures(subject, first, last, ...)
  if not first then
    return nil
  elseif select("#", ...) == 0 then
    return sub(subject, first, last)
  end
  return ...
end

--- Hands on its arguments, so that the caller's line stays on the stack for an error to name.
---@return any ...
local function all(...)
  return ...
end

---@param subject string
---@param pattern string
---@param from integer?
---@param plain any
---@return any ...
function text.find(subject, pattern, from, plain)
  return all(search(subject, pattern, from, plain and "plain" or "anchors"))
end

---@param subject string
---@param pattern string
---@param from integer?
---@return any ...
function text.match(subject, pattern, from)
  return captures(subject, search(subject, pattern, from, "anchors"))
end

---@param subject string
---@param pattern string
---@param from integer?
---@return function
function text.gmatch(subject, pattern, from)
  local ended = nil
  local function advance(first, last, ...)
    if first then
      from, ended = last + 1, last
    end
    return captures(subject, first, last, ...)
  end
  return tables.for_now(function()
    return advance(search(subject, pattern, from, "free", ended))
  end)
end

--- What one match of `gsub` becomes.
---@param replacement string|table|function
---@param whole string
---@param found any[] Its captures.
---@return string
local function replace(replacement, whole, found)
  local kind, value = type(replacement), nil
  if kind == "table" then
    value = replacement[found[1]]
  elseif kind == "function" then
    value = replacement(table.unpack(found))
  else
    value = text.gsub(replacement, "%%(.?)", function(mark)
      local part = mark == "%" and "%" or mark == "0" and whole or found[tonumber(mark)]
      return part or fail("script-error", "`%" .. mark .. "` has no meaning in this replacement")
    end)
  end
  return value or whole
end

---@param subject string
---@param pattern string
---@param replacement any
---@param most integer?
---@return string, integer
function text.gsub(subject, pattern, replacement, most)
  local parts, count, ended = {}, 0, nil
  while count < (most or math.huge) and not (ended and sub(pattern, 1, 1) == "^") do
    local from = (ended or 0) + 1
    local match = { search(subject, pattern, from, "anchors", ended) }
    local first, last = match[1], match[2]
    if not first then
      break
    end
    parts[#parts + 1] = sub(subject, from, first - 1)
    parts[#parts + 1] = replace(replacement, sub(subject, first, last), { captures(subject, table.unpack(match)) })
    count, ended = count + 1, last
  end
  parts[#parts + 1] = sub(subject, (ended or 0) + 1)
  return charged(concat(parts)), count
end

globals.utf8 = { char = utf8.char, charpattern = utf8.charpattern, codes = utf8.codes }
for _, name in ipairs({ "codepoint", "len", "offset" }) do
  ---@param subject string
  globals.utf8[name] = function(subject, ...)
    return all(utf8[name](charged(subject), ...))
  end
end

globals.string = freeze(globals.extend(text))
freeze(globals.math)
freeze(globals.table)
freeze(globals.utf8)

local strings = getmetatable("")
strings.__index, strings.__metatable = text, false
