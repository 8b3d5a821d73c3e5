--- `string` and `utf8`: each function is charged for what it does, and none asks the system's locale.

---@type table<string, function>, table<string, any>
local native, shared = ...
local charge, fail, search, globals = native.charge, native.fail, native.search, shared.globals
local counted, portable = shared.counted, shared.portable
local type, select, tointeger, raw, sub = type, select, math.tointeger, string, string.sub

---@param text string
---@return string
local function charged(text)
  if #text > 160 then
    charge(#text // 16)
  end
  return text
end

local text = { char = raw.char, find = native.find, match = native.match, lower = native.lower, upper = native.upper }

---@param subject string
---@return integer
function text.len(subject)
  return raw.len(portable(subject))
end

---@param subject string
---@param first integer?
---@param last integer?
---@return integer ...
function text.byte(subject, first, last)
  if last == nil and subject == subject then
    return raw.byte(subject, first)
  end
  return counted(raw.byte(portable(subject), first, last))
end

---@param subject string
---@return string
function text.reverse(subject)
  return (charged(raw.reverse(portable(subject))))
end

---@param subject string
---@return string
function text.sub(subject, ...)
  return (charged(raw.sub(portable(subject), ...)))
end

---@param piece string
---@param count integer
---@param separator string?
---@return string
function text.rep(piece, count, separator)
  piece, separator = portable(piece), portable(separator)
  local times = tointeger(count) or 0
  if times > 0 then
    local each = #raw.rep(piece, 1)
    local size = each * (times + 0.0) + #raw.rep("", 2, separator) * (times - 1.0)
    native.reserve(size)
    charge(math.max(size, times) // 16)
  end
  return (raw.rep(piece, count, separator))
end

--- A text as `%q` writes it.
---@param subject string
---@return string
local function quoted(subject)
  local escaped = raw.gsub(charged(subject), '([\0-\31\127"\\])()', function(letter, after)
    if letter == '"' or letter == "\\" or letter == "\n" then
      return "\\" .. letter
    end
    return raw.format(raw.find(subject, "^[0-9]", after) and "\\%03d" or "\\%d", raw.byte(letter))
  end)
  return '"' .. escaped .. '"'
end

--- What takes the place of one value of `format`, where the system would have a say in how it is written.
---@param flags string
---@param conversion string
---@param value any
---@return string?
local function written(flags, conversion, value)
  local kind = math.type(value) or type(value)
  if conversion == "p" then
    fail("script-error", "scripts have no `%p`, since addresses differ from one run to the next")
  elseif conversion == "s" and (kind == "table" or kind == "function") then
    return globals.tostring(value)
  elseif flags ~= "" then
    return nil
  elseif conversion == "q" and kind == "string" then
    return quoted(value)
  elseif conversion == "q" and kind == "float" or conversion == "a" or conversion == "A" then
    local digits = tonumber(value) and native.hexadecimal(value)
    return digits and conversion == "A" and native.upper(digits) or digits
  end
end

---@param pattern string
---@return string
function text.format(pattern, ...)
  pattern = portable(pattern)
  if type(pattern) ~= "string" then
    return raw.format(pattern)
  end
  local values, place = table.pack(...), 0
  pattern = raw.gsub(charged(pattern), "%%([-+ #.0-9]*)(.?)", function(flags, conversion)
    if conversion ~= "%" then
      place = place + 1
      local words = written(flags, conversion, values[place])
      values[place] = words or portable(values[place])
      return words and "%" .. flags .. "s"
    end
  end)
  return (charged(raw.format(pattern, table.unpack(values, 1, values.n))))
end

---@param subject string
---@param pattern string
---@param from integer?
---@return function
function text.gmatch(subject, pattern, from)
  subject, pattern = portable(subject), portable(pattern)
  -- This only checks the arguments.
  local _ = raw.gmatch(subject, pattern, from)
  local ended = nil
  local function advance(first, last, ...)
    if first then
      from, ended = last + 1, last
      return ...
    end
  end
  return shared.for_now(function()
    return advance(search(subject, pattern, from, false, ended))
  end)
end

--- What one match of `gsub` becomes.
---@param replacement string|number|table|function
---@param whole string
---@param ... any Its captures.
---@return string|number
local function replace(replacement, whole, ...)
  local kind, value = type(replacement), nil
  if kind == "table" then
    value = replacement[...]
  elseif kind == "function" then
    value = replacement(...)
  else
    local found = { ... }
    value = raw.gsub(replacement --[[@as string]], "%%(.?)", function(mark)
      local place = raw.find("123456789", mark, 1, true)
      if mark == "%" or mark == "0" then
        return mark == "0" and charged(whole) or "%"
      elseif mark == "" or not place then
        fail("script-error", "invalid use of '%' in replacement string", "write `%%` for a percent sign")
      end
      return found[place] or fail("script-error", "invalid capture index %" .. mark)
    end)
    return charged(value)
  end
  if value and type(value) ~= "string" and type(value) ~= "number" then
    fail("script-error", "invalid replacement value (a " .. type(value) .. ")")
  end
  return portable(value or whole)
end

---@param subject string
---@param pattern string
---@param replacement any
---@param most integer?
---@return string, integer
function text.gsub(subject, pattern, replacement, most)
  pattern, replacement = portable(pattern), portable(replacement)
  -- These only check the arguments, and turn a number into a text.
  local _ = raw.gsub("", "", "", most)
  subject = raw.gsub(portable(subject), pattern, replacement, 0)
  most = tointeger(most) or #subject + 1
  if sub(pattern, 1, 1) == "^" then
    most = math.min(most, 1)
  end
  local parts, count, ended = {}, 0, nil
  local function take(first, last, ...)
    if first then
      parts[#parts + 1] = sub(subject, (ended or 0) + 1, first - 1)
      parts[#parts + 1] = replace(replacement, sub(subject, first, last), ...)
      ended = last
    end
    return first
  end
  while count < most and take(search(subject, pattern, (ended or 0) + 1, true, ended)) do
    count = count + 1
  end
  parts[#parts + 1] = sub(subject, (ended or 0) + 1)
  return charged(table.concat(parts)), count
end

local unicode = { char = utf8.char, charpattern = utf8.charpattern }

---@param subject string
---@return any ...
function unicode.codes(subject, ...)
  return utf8.codes(portable(subject), ...)
end

---@param subject string
---@return integer ...
function unicode.codepoint(subject, ...)
  return counted(utf8.codepoint(portable(subject), ...))
end

--- Hands on a count of letters, or else the place of a byte that is wrong, and charges for getting there.
---@return any ...
local function scanned(...)
  charge(select(-1, ...) // 16)
  return ...
end

---@param subject string
---@return integer?, integer?
function unicode.len(subject, ...)
  return scanned(utf8.len(portable(subject), ...))
end

---@param subject string
---@param letters integer
---@return integer?
function unicode.offset(subject, letters, ...)
  local place = utf8.offset(portable(subject), letters, ...)
  charge(math.min(math.abs(letters + 0.0), raw.len(subject)) // 16)
  return place
end

globals.string, globals.utf8 = shared.freeze(globals.extend(text)), shared.freeze(unicode)

local strings = getmetatable("")
local shown = globals.extend(strings)
strings.__index, shown.__index, shown.__pow = text, globals.string, shared.raise
shared.string_metatable = shared.freeze(shown)
