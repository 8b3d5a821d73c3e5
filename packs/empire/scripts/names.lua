--- A city's name, which follows from its place. No two are alike on a map of up to 40 by 24.
---@param text string
---@return string[]
local function words(text)
  local found = {}
  for word in text:gmatch("%a+") do
    table.insert(found, word)
  end
  return found
end

local STARTS = words([[
  Ash Bel Cal Dun Elm Fair Glen Hal Ing Kings Lang Mar Nor Oak Pen Red Stan Thorn Ul Wes
  Al Brad Crow Dal Ever Fal Grey High Ken Lin Mill New Or Pres Rock Sal Tal Vale Whit Yar
]])
local ENDS = words([[
  ton ford wick by mouth field bury ham stead gate moor dale
  bridge cliff worth mere holm wood stow burn crest well march haven
]])

---@param city Cell
---@return string
return function(city)
  return STARTS[(city.x + 7 * city.y) % #STARTS + 1] .. ENDS[city.y % #ENDS + 1]
end
