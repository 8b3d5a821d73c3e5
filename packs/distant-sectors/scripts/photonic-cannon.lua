--- The photonic cannon. It charges over several turns, during which its ship cannot move, and then
--- fires once and cools.
local lists = require("lists")

---@type Special
local cannon = {}

---@param self Instance
---@return boolean
local function is_ready(self)
  return self.state.charge >= self.params.charge_needed
end

--- Tells the engine what the charge means: the ship is planted, and the mount fires only when ready.
---@param self Instance
local function apply_charge(self)
  local mount = self.owner --[[@as Mount]]
  mount.ship:set_status("immobile", self.state.charge > 0)
  mount:hold(not is_ready(self))
end

---@param self Instance
---@param cooling integer The turns before it can charge again.
local function discharge(self, cooling)
  self.state.charge, self.state.waited, self.state.idle = 0, 0, 0
  self.state.cooling = cooling
  apply_charge(self)
end

--- A player says when. The helm starts once it has a line of fire to an enemy that is near.
---@param self Instance
---@param battle Battle
---@param ship Ship
---@return boolean
local function should_start(self, battle, ship)
  if ship.ordered then
    return ship:order("spinal") == "charge"
  end
  return lists.any(ship:enemies(self.params.start_range), function(enemy)
    return battle:has_line(ship, enemy)
  end)
end

---@param self Instance
---@param ship Ship
---@return boolean
local function should_vent(self, ship)
  if ship.ordered then
    return ship:order("spinal") == "vent"
  end
  return self.state.idle >= self.params.vent_after_turns
end

function cannon.refresh(self)
  self.owner:advise(self.params.helm_weight)
  apply_charge(self)
end

function cannon.turn_started(self, battle)
  local ship, state = self.owner.ship, self.state
  if state.charge > 0 and should_vent(self, ship) then
    battle:log("{ship} vents its {cannon}.", { ship = ship, cannon = self.owner })
    discharge(self, self.params.cooldown_turns)
  elseif state.cooling > 0 then
    state.cooling = state.cooling - 1
  elseif is_ready(self) then
    ship:draw(self.params.hold_draw_per_turn)
    state.waited = state.waited + 1
    battle:log("{ship} holds its {cannon} at full charge.", { ship = ship, cannon = self.owner })
  elseif state.charge > 0 or should_start(self, battle, ship) then
    state.charge = state.charge + ship:draw(self.params.draw_per_turn)
    apply_charge(self)
    local text = "{ship} is charging its {cannon}: {charge} of {needed}."
    if is_ready(self) then
      text = "{ship} has charged its {cannon} to {charge}, and is ready to fire."
    end
    battle:log(text, { ship = ship, cannon = self.owner, charge = state.charge, needed = self.params.charge_needed })
  end
end

function cannon.turn_ended(self)
  if is_ready(self) then
    self.state.idle = #self.owner:targets() == 0 and self.state.idle + 1 or 0
  end
end

function cannon.choose_target(self, _, aim)
  if aim.ordered then
    return aim.ordered
  end
  local heaviest = lists.best(aim.targets, function(target)
    return target.weight
  end)
  if heaviest.class == "light" and self.state.waited < self.params.wait_for_heavy_turns then
    return false
  end
  return heaviest
end

function cannon.to_hit(self, _, shot)
  -- The engine has already taken the target's evasion off once.
  local extra_evasion = shot.evasion * (self.params.evasion_multiplier - 1)
  return self.params.to_hit + self.params.to_hit_by_target[shot.target.class] - extra_evasion
end

function cannon.before_shot(self)
  discharge(self, self.params.cooldown_turns)
end

function cannon.system_hit(self, battle, hit)
  if hit.system == "core" and self.state.charge > 0 then
    battle:log("The hit dumps the charge of the {cannon} of {ship}.", { ship = hit.ship, cannon = self.owner })
    discharge(self, 0)
  end
end

function cannon.mount_lost(self)
  discharge(self, 0)
end

function cannon.ship_destroyed(self, _, wreck)
  wreck.power = wreck.power + self.state.charge
end

function cannon.show(self, battle)
  local note = "cold"
  if is_ready(self) then
    note = "ready"
    battle:overlay("arc", self.owner:arc())
  elseif self.state.charge > 0 then
    note = "charging"
  elseif self.state.cooling > 0 then
    note = "cooling"
  end
  self.owner.ship:gauge("charge", self.state.charge, self.params.charge_needed, note)
end

return cannon
