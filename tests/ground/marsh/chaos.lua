-- In every hook that may act, sometimes makes one call with whatever is to hand.
local chaos = {}

local UNITS = { "charlie", "mule", "pelican", "hadrian", "rabbit", "officer", "ghost", "trigger" }
local TERRAIN = { "plain", "factory", "base", "mountain", "swamp" }
local STATUSES = { "immobile", "hidden", "inactive", "disarmed", "captures", "infiltrates", "no_zone" }
local STATS = { "move", "defence", "range_ground", "sight", "cargo_slots" }

local function any(battle, list)
  return list[battle:roll(math.max(1, #list))]
end

local function meddle(self, battle, event)
  local unit, other = event and battle:chance(0.5) and self.state.last, any(battle, battle:units())
  unit = unit or any(battle, battle:units())
  if not unit then
    return
  end
  local cell, side = any(battle, unit.at:within(2)), any(battle, battle.sides)
  local calls = {
    { unit, "move", cell },
    { unit, "attack", other },
    { unit, "attack", cell },
    { unit, "deploy", cell },
    { unit, "wait" },
    { unit, "reactivate" },
    { unit, "place", cell },
    { unit, "board", other },
    { unit, "change_side", side },
    { unit, "damage", 3, other },
    { unit, "repair", 2 },
    { unit, "destroy" },
    { unit, "remove" },
    { unit, "spend", 2 },
    { unit, "estimate", other },
    { unit, "toward", { other } },
    { unit, "set_status", any(battle, STATUSES), battle:chance(0.5) },
    { unit, "modify", any(battle, STATS), battle:roll(9) - 5 },
    { cell, "set_terrain", any(battle, TERRAIN) },
    { any(battle, battle:buildings()) or cell, "set_terrain", "plain" },
    { battle, "spawn", any(battle, UNITS), side, cell },
    { battle, "spawn", any(battle, UNITS), side, any(battle, side:buildings()) or cell, { stored = true } },
    { battle, "bar", { cell } },
  }
  local building = any(battle, battle:buildings())
  if building then
    table.insert(calls, { building, "set_owner", battle:chance(0.5) and side or nil })
  end
  local call = any(battle, calls)
  call[1][call[2]](call[1], table.unpack(call, 3))
end

for _, hook in ipairs({ "turn_started", "turn_ended", "round_started", "command_done", "building_captured" }) do
  chaos[hook] = function(self, battle)
    if battle:chance(0.2) then
      meddle(self, battle)
    end
  end
end

for hook in ("unit_stepped unit_moved unit_boarded unit_deployed unit_stored unit_damaged unit_destroyed"):gmatch("%S+") do
  chaos[hook] = function(self, battle, event)
    self.state.last = event.unit
    if battle:chance(0.2) then
      meddle(self, battle, event)
    end
  end
end

for _, hook in ipairs({ "before_attack", "before_losses", "after_attack" }) do
  chaos[hook] = function(self, battle, event)
    self.state.last = battle:chance(0.5) and event.attacker or event.defender
    if battle:chance(0.4) then
      meddle(self, battle, event)
    end
  end
end

return chaos
