-- Its owner loses nothing when it is attacked.
local mirage = {}

function mirage.before_losses(self, _, event)
  if event.defender == self.owner then
    event.defender_loss = 0
  end
end

return mirage
