local stealth = {}

function stealth.refresh(self)
  self.owner:set_status("hidden", true)
end

return stealth
