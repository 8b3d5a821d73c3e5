--- Prints values so that any difference shows, in the same words under both interpreters.

---@param value any
---@param is_inner boolean?
---@return string
local function written(value, is_inner)
  local kind, parts = math.type(value) or type(value), {}
  if kind == "float" then
    return value ~= value and "nan" or ("%.17gf"):format(value)
  elseif kind == "string" then
    for place = 1, #value do
      local byte = value:byte(place)
      parts[place] = byte >= 32 and byte < 127 and string.char(byte) or "\\" .. byte .. ";"
    end
    return '"' .. table.concat(parts) .. '"'
  elseif kind == "table" and not is_inner and getmetatable(value) == nil then
    for key, item in pairs(value) do
      parts[#parts + 1] = written(key, true) .. "=" .. written(item, true)
    end
    table.sort(parts)
    return "{" .. table.concat(parts, " ") .. "}"
  end
  return (kind == "table" or kind == "function") and kind or tostring(value)
end

return function(...)
  local values = table.pack(...)
  for place = 1, values.n do
    values[place] = written(values[place])
  end
  print(table.concat(values, ", "))
end
