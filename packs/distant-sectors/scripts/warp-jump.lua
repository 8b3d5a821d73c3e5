--- The warp jump: as its action, a ship leaps to a hex astern of an enemy, whatever lies between.
local lists = require("lists")

---@type Special
local warp = {}

local ABOUT_TURN = 3

---@param self Instance
---@param ship Ship
---@return integer
local function uses_left(self, ship)
  return self.params.uses_per_turn - self:state_of(ship).uses
end

--- Only a share of a fleet may jump in one turn, but one ship always may.
---@param self Instance
---@param ship Ship
---@return boolean
local function fleet_has_room(self, ship)
  local most = math.max(1, math.floor(self.params.fleet_fraction * #ship.side:ships()))
  return self:state_of(ship).uses > 0 or #self.state.jumpers < most
end

--- Why a ship cannot jump to a hex, or nil if it can.
---@param self Instance
---@param ship Ship
---@param landing Hex
---@return string?
local function obstacle(self, ship, landing)
  if ship:distance(landing) > self.params.range then
    return "the far side of its target is out of range"
  elseif uses_left(self, ship) <= 0 then
    return "it has jumped already"
  elseif ship:has_status("immobile") or ship:has_status("disarmed") then
    return "its drive is not free"
  elseif not ship:can_land(landing) then
    return "there is no room to land"
  elseif ship:is_barred(landing) then
    return "the way is barred"
  elseif not fleet_has_room(self, ship) then
    return "too many of its fleet have jumped"
  end
end

--- Jumps astern of the target, or says why it cannot.
---@param self Instance
---@param battle Battle
---@param ship Ship
---@param target Ship?
---@return string? refusal
local function try_jump(self, battle, ship, target)
  if not target then
    return "it knows of no enemy"
  end
  local range = ship.preferred_range
  local gain = ship:distance(target) - range
  if gain < self.params.min_gain then
    return "it would gain too little"
  elseif gain > self.params.range then
    return "its target is too far away"
  end
  local landing = target.at:step(target.facing + ABOUT_TURN, range)
  local refusal = obstacle(self, ship, landing)
  if refusal then
    return refusal
  end
  if not ship:spend(math.round(self.params.power_fraction * ship.full_power), { reserve = true }) then
    return "it has too little power"
  end

  local own = self:state_of(ship)
  if own.uses == 0 then
    table.insert(self.state.jumpers, ship)
  end
  own.uses = own.uses + 1
  local flash = { effect = "teleport", from = ship.at, at = landing, colour = "green" }
  battle:log("{ship} warps to {to}, astern of {target}.", { ship = ship, to = landing, target = target }, flash)
  battle:tally("jumps")
  ship:place(landing)
  if ship.alive then
    ship:turn_toward(ship:best_heading(target), self.params.landing_turn)
  end
end

function warp.turn_ended(self)
  for _, ship in ipairs(self.state.jumpers) do
    self:state_of(ship).uses = 0
  end
  self.state.jumpers = {}
end

function warp.order_given(self, battle, order)
  local ship, target = order.ship, order.ship.target
  local is_known = lists.any(ship:enemies(), function(enemy)
    return enemy == target
  end)
  if not is_known then
    target = ship:nearest_enemy()
  end
  local refusal = try_jump(self, battle, ship, target)
  if refusal then
    battle:log("{ship} cannot warp: {refusal}.", { ship = ship, refusal = refusal })
  end
end

--- The helm jumps whenever it can. This is asked before every action, so the cheapest test comes first.
function warp.choose_action(self, battle, action)
  local range = action.range
  if not range or range < self.params.min_gain then
    return
  end
  local ship = action.ship
  local gain = range - ship.preferred_range
  if gain >= self.params.min_gain and gain <= self.params.range and uses_left(self, ship) > 0 then
    action.taken = not try_jump(self, battle, ship, ship:nearest_enemy())
  end
end

function warp.show(self, battle)
  local fitted = lists.filter(battle:ships(), function(ship)
    return ship == self.owner or ship.side == self.owner
  end)
  for _, ship in ipairs(fitted) do
    ship:gauge("jumps", uses_left(self, ship), self.params.uses_per_turn)
  end
  local arrivals = lists.filter(fitted, function(ship)
    return self:state_of(ship).uses > 0
  end)
  battle:overlay("arrivals", arrivals)
end

return warp
