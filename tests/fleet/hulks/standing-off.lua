---@type Special
local special = {}

function special.refresh(self)
  self.owner:set_status("out_of_formation", true)
end

return special
