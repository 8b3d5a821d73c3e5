id: strangers
version: 1.0.0
format: 1
description: Fleets that no computer player was tuned with, each unlike the stock ones in its own way.
depends: {distant-sectors: '*'}
