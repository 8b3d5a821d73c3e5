--- What the ready-made specials share. Any pack can `require("figures")`.
local lists = require("lists")

local figures = {}

--- The modifier that adds a percentage. Of those in one group, only the best counts.
---@param percent number
---@param group? string
---@return Modifier?
function figures.percent(percent, group)
  if percent ~= 0 then
    return { mul = 1 + percent / 100, group = group }
  end
end

--- Whether any of `found` is wanted. An empty list wants anything.
---@param wanted string[]
---@param found string[]
---@return boolean
function figures.fits(wanted, found)
  return #wanted == 0
    or lists.any(wanted, function(word)
      return lists.any(found, function(own)
        return own == word
      end)
    end)
end

return figures
