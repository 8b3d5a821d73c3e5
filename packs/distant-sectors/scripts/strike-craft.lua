--- Strike craft. A carrier's squadrons have no place on the map: once a turn they launch, and then either
--- patrol near the carrier or raid a ship near it. Carriers learn of one another's squadrons by messages.
local lists = require("lists")

---@class Squadron
---@field type string A key of the parameter `types`.
---@field strength integer Its craft when it is whole.
---@field craft integer Those that it has left.
---@field stance "deck"|"aloft"|"patrol"|"raid" It is `aloft` from its launch until it is given a task.

---@type Special
local strike = {}

--- Raids fly in the order of a roll of this die.
local ORDER_DIE = 100

---@param self Instance
---@param squadron Squadron
---@return table
local function type_of(self, squadron)
  return self.params.types[squadron.type]
end

--- The craft of the squadrons that pass a test.
---@param self Instance
---@param passes fun(squadron: Squadron): boolean
---@return integer
local function count_craft(self, passes)
  local count = 0
  for _, squadron in ipairs(self.state.squadrons) do
    count = count + (passes(squadron) and squadron.craft or 0)
  end
  return count
end

--- Takes stock after the squadrons have changed. While it has craft, the carrier keeps its distance and
--- leaves the line to advance without it. The count on patrol is kept, as every missile asks for it.
---@param self Instance
local function take_stock(self)
  local has_craft = lists.any(self.state.squadrons, function(squadron)
    return squadron.craft > 0
  end)
  self.owner:advise(has_craft and { range = self.params.standoff_range, withdraws = true } or nil)
  self.owner:set_status("out_of_formation", has_craft)
  self.state.patrolling = count_craft(self, function(squadron)
    return squadron.stance == "patrol"
  end)
end

--- The enemy's bombers in the air and its missile launchers, weighed as craft that patrols must match.
--- A player's order sets it above any patrol, or at nothing.
---@param self Instance
---@return number
local function threat(self)
  local order = self.owner:order("squadrons")
  if order then
    return order == "patrol" and math.huge or 0
  end
  local total = self.owner:send("count_enemy_bombers", 0)
  for _, enemy in ipairs(self.owner:enemies()) do
    total = total + #enemy:working_mounts("missile") * self.params.threat_per_enemy_tube
  end
  return total
end

--- The ship that a player named, if the craft can raid it, or else the one that they prefer.
---@param self Instance
---@param craft table The type of the raiders.
---@return Ship?
local function raid_target(self, craft)
  local carrier = self.owner --[[@as Ship]]
  local named, best, best_weight = carrier:order("strike"), nil, -1
  for _, enemy in ipairs(carrier:enemies(self.params.strike_radius)) do
    local weight = enemy.weight
    if weight >= craft.min_target_weight and weight <= craft.max_target_weight then
      if enemy == named then
        return enemy
      end
      -- The nearest come first, so one that is further away wins only by its weight.
      local may_win = not best or craft.prefers == "heaviest" or carrier:distance(enemy) == carrier:distance(best)
      if may_win and weight > best_weight then
        best, best_weight = enemy, weight
      end
    end
  end
  return best
end

--- A raid meets the enemy's patrols, then its flak, and what is left attacks.
---@param self Instance
---@param battle Battle
---@param squadron Squadron
local function fly_raid(self, battle, squadron)
  local carrier, craft = self.owner, type_of(self, squadron)
  local target = raid_target(self, craft)
  if not target then
    return
  end
  local values = { ship = carrier, count = squadron.craft, type = squadron.type, target = target }
  local sortie = { effect = "strike", from = carrier, at = target, colour = "green" }
  battle:log("{ship} sends {count} {type} craft against {target}.", values, sortie)

  local raiders = target:send("raided", { craft = squadron.craft, dogfight_chance = craft.dogfight_chance }).craft
  local flak = self.params.point_defence_kill_per_point * target:point_defence() * craft.point_defence_multiplier
  local downed = battle:successes(raiders, math.min(flak, self.params.point_defence_max_kill))
  squadron.craft = raiders - downed
  if squadron.craft == 0 then
    take_stock(self)
    battle:log("None of them gets through.")
    return
  end

  local hits = battle:successes(squadron.craft, craft.hit_chance)
  values = { downed = downed, hits = hits, left = squadron.craft, target = target }
  battle:log("Flak downs {downed}. Of the {left} left, {hits} hit {target}.", values)
  for _ = 1, hits do
    target:hit(craft.damage, { attacker = carrier, kind = "strike" })
  end
end

--- What a carrier does about each topic of message. What it returns, if anything, is the message's new value.
local answers = {}

---@param self Instance
function answers.count_enemy_bombers(self, _, message)
  if message.ship.side:is_friend(self.owner.side) then
    return nil
  end
  return message.value
    + count_craft(self, function(squadron)
      return squadron.stance ~= "deck" and not type_of(self, squadron).patrols
    end)
end

--- Gives each squadron aloft its task, and adds those that will raid to the list.
---@param self Instance
function answers.plan_raids(self, battle, message)
  local raids, unmet = message.value, nil
  for number, squadron in ipairs(self.state.squadrons) do
    if squadron.stance == "aloft" then
      unmet = unmet or threat(self)
      if unmet > 0 and type_of(self, squadron).patrols then
        squadron.stance, unmet = "patrol", unmet - squadron.craft
        self.state.patrolling = self.state.patrolling + squadron.craft
      else
        squadron.stance = "raid"
        table.insert(raids, { carrier = self.owner, squadron = number, roll = battle:roll(ORDER_DIE) })
      end
    end
  end
  return raids
end

---@param self Instance
function answers.fly_raid(self, battle, message)
  if message.ship == self.owner then
    fly_raid(self, battle, self.state.squadrons[message.value])
  end
end

--- Each patrol that covers the target fights the raiders in turn.
---@param self Instance
function answers.raided(self, battle, message)
  local carrier, target = self.owner, message.ship
  if
    self.state.patrolling == 0
    or target.side:is_enemy(carrier.side)
    or carrier:distance(target) > self.params.strike_radius
  then
    return nil
  end
  local raiders = message.value
  for _, patrol in ipairs(self.state.squadrons) do
    if patrol.stance == "patrol" and patrol.craft > 0 and raiders.craft > 0 then
      local kills = math.min(raiders.craft, battle:successes(patrol.craft, type_of(self, patrol).dogfight_chance))
      raiders.craft = raiders.craft - kills
      local losses = math.min(patrol.craft, battle:successes(raiders.craft, raiders.dogfight_chance))
      patrol.craft = patrol.craft - losses
      local values = { ship = carrier, kills = kills, losses = losses }
      battle:log("A patrol from {ship} downs {kills} of them, and loses {losses}.", values)
    end
  end
  take_stock(self)
  return raiders
end

function strike.message(self, battle, message)
  local answer = answers[message.topic]
  local value = answer and answer(self, battle, message)
  if value then
    message.value = value
  end
end

function strike.refresh(self)
  if #self.state.squadrons == 0 then
    for _, hangar in ipairs(self.params.hangars) do
      assert(self.params.types[hangar.type], "`hangars` names `" .. hangar.type .. "`, which is not among `types`")
      for _ = 1, hangar.squadrons do
        local squadron = { type = hangar.type, strength = hangar.strength, craft = hangar.strength, stance = "deck" }
        table.insert(self.state.squadrons, squadron)
      end
    end
  end
  take_stock(self)
end

--- The deck: each squadron makes good some losses, and flies if an enemy is near and there is the power.
function strike.reserves_set(self, battle)
  local carrier, params, launched = self.owner, self.params, 0
  local enemy = carrier:nearest_enemy()
  local is_wanted = enemy and carrier:distance(enemy) <= params.launch_range and not carrier:has_status("disarmed")
  is_wanted = is_wanted and carrier:order("squadrons") ~= "deck"
  self.state.patrolling, self.state.flying = 0, is_wanted == true
  for _, squadron in ipairs(self.state.squadrons) do
    local was_on_deck = squadron.stance == "deck"
    squadron.stance = "deck"
    if squadron.craft > 0 then
      squadron.craft = math.min(squadron.strength, squadron.craft + params.replacements_per_turn)
      local cost = was_on_deck and params.launch_power or params.sustain_power
      if is_wanted and carrier:spend(cost, { reserve = true }) then
        squadron.stance = "aloft"
        launched = launched + (was_on_deck and squadron.craft or 0)
      end
    end
  end
  if launched > 0 then
    battle:log("{ship} launches {launched} strike craft.", { ship = carrier, launched = launched })
  end
end

--- The first carrier with craft aloft runs the raids of all, so that no side always strikes first.
function strike.round_started(self, battle)
  if battle.round ~= self.params.strike_round or not self.state.flying then
    return
  end
  local raids = self.owner:send("plan_raids", {})
  table.sort(raids, function(a, b)
    return a.roll > b.roll
  end)
  for _, raid in ipairs(raids) do
    raid.carrier:send("fly_raid", raid.squadron)
  end
end

function strike.interception(self, _, missile)
  local patrolling = self.state.patrolling
  if patrolling > 0 and self.owner:distance(missile.target) <= self.params.strike_radius then
    local cover = math.min(patrolling * self.params.missile_cover_per_craft, self.params.missile_cover_max)
    return { add = cover, group = "patrol" }
  end
end

function strike.show(self, battle)
  local craft, strength, aloft = 0, 0, 0
  for _, squadron in ipairs(self.state.squadrons) do
    craft, strength = craft + squadron.craft, strength + squadron.strength
    aloft = aloft + (squadron.stance == "deck" and 0 or squadron.craft)
  end
  self.owner:gauge("craft", craft, strength, aloft .. " aloft")
  if aloft > 0 then
    battle:overlay("reach", self.owner.at:within(self.params.strike_radius))
  end
end

return strike
