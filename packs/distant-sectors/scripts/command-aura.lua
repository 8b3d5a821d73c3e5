--- The command aura: friends near the ship aim better and scan further. Auras do not add up.
---@type Special
local aura = {}

--- A ship that cannot fire, as under a cloak, directs nobody. Nor does a ship direct itself.
---@param self Instance
---@param friend Ship
---@return boolean
local function directs(self, friend)
  local ship = self.owner --[[@as Ship]]
  return friend ~= ship and ship:distance(friend) <= self.params.radius and not ship:has_status("disarmed")
end

function aura.to_hit(self, _, shot)
  if directs(self, shot.ship) then
    return { add = self.params.to_hit, group = "command" }
  end
end

--- A cloak asks how much further than usual a ship scans.
function aura.message(self, _, message)
  if message.topic == "scan_bonus" and directs(self, message.ship) then
    message.value = math.max(message.value, self.params.scan_range)
  end
end

function aura.battle_started(self, battle)
  local values = { ship = self.owner, radius = self.params.radius }
  battle:log("{ship} directs the fire of its friends within {radius} hexes.", values)
end

function aura.show(self, battle)
  if not self.owner:has_status("disarmed") then
    self.owner:gauge("directed", #self.owner:friends(self.params.radius), #self.owner:friends())
    battle:overlay("aura", self.owner.at:within(self.params.radius))
  end
end

return aura
