# yaml-language-server: $schema=../../schemas/fleet.json
# Only the helm goes by a faction's reserve. So these even out its battles, and leave those of `captain` alone.
factions:
  distant-sectors:earth:
    reserve-fraction: 0.69 # was 0.45
  distant-sectors:krelath:
    reserve-fraction: 0.55 # was 0.07
  distant-sectors:vraygon:
    reserve-fraction: 0.01 # was 0.5
  distant-sectors:zandrax:
    reserve-fraction: 0.4 # was 0
