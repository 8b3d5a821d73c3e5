-- Its owner's defence stops everything.
local bulwark = {}

function bulwark.defence_value()
  return 100
end

return bulwark
