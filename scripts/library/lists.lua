--- Questions to ask of a list. Any pack can `require("lists")`.
local lists = {}

--- The items that pass a test, in their order.
---@generic T
---@param list T[]
---@param passes fun(item: T): any
---@return T[]
function lists.filter(list, passes)
  local kept = {}
  for _, item in ipairs(list) do
    if passes(item) then
      kept[#kept + 1] = item
    end
  end
  return kept
end

--- Whether any item passes a test.
---@generic T
---@param list T[]
---@param passes fun(item: T): any
---@return boolean
function lists.any(list, passes)
  for _, item in ipairs(list) do
    if passes(item) then
      return true
    end
  end
  return false
end

--- Whether a list holds a value.
---@generic T
---@param list T[]
---@param value T
---@return boolean
function lists.has(list, value)
  for _, item in ipairs(list) do
    if item == value then
      return true
    end
  end
  return false
end

--- The item with the highest score; of equals, the first. An empty list gives nil.
---@generic T
---@param list T[]
---@param score fun(item: T): number
---@return T
function lists.best(list, score)
  local best, highest = nil, -math.huge
  for _, item in ipairs(list) do
    local own = score(item)
    if own > highest then
      best, highest = item, own
    end
  end
  return best
end

return lists
