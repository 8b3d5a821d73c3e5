--- A ship's crew. Casualties cost it its aim step by step, and past a threshold the ship cannot fire.
---@type Special
local crew = {}

function crew.refresh(self)
  local steps = (100 - self.state.efficiency) // self.params.step
  self.owner:modify("to_hit", steps > 0 and -steps * self.params.to_hit_per_step or nil)
  self.owner:set_status("disarmed", self.state.efficiency < self.params.threshold)
end

---@param self Instance
---@param battle Battle
---@param casualties number
local function lose(self, battle, casualties)
  local could_fire = self.state.efficiency >= self.params.threshold
  self.state.efficiency = math.max(0, self.state.efficiency - math.ceil(casualties))
  crew.refresh(self, battle)
  if could_fire and self.state.efficiency < self.params.threshold then
    battle:log("{ship} has too few hands left to fire.", { ship = self.owner })
  end
end

function crew.after_hit(self, battle, hit)
  if hit.internal > 0 then
    lose(self, battle, self.params.casualties * hit.internal / hit.target.max_structure)
  end
end

function crew.system_hit(self, battle, hit)
  if hit.system == "bridge" then
    lose(self, battle, self.params.bridge_casualties)
  end
end

function crew.show(self)
  self.owner:gauge("efficiency", self.state.efficiency, 100)
end

return crew
