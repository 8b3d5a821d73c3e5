--- Gives the captain of each new ship a name from its power's list.
---@type CampaignSpecial
local commissions = {}

function commissions.piece_joins(self, campaign, event)
  local names = self.params[event.power or "independents"] or self.params.independents
  local name = names.first[math.random(#names.first)] .. " " .. names.last[math.random(#names.last)]
  campaign:set_state(event.piece or "", "distant-sectors:ships-captain", { name = name })
end

return commissions
