--- Closes a cell of the top row.
---@type Special
local fence = {}

function fence.refresh(self, battle)
  battle:bar({ { self.params.x, 0 } })
end

return fence
