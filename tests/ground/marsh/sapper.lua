local sapper = {}

function sapper.order_given(self, battle, event)
  self.state.works = self.state.works + 1
  if event.order == "flood" then
    event.value:set_terrain("swamp")
  elseif event.order == "fence" then
    battle:bar({ event.value })
  else
    for _, cell in ipairs(event.at:neighbours()) do
      if battle:spawn("officer", self.owner.side, cell, { strength = 2, spent = true }) then
        return
      end
    end
  end
end

return sapper
