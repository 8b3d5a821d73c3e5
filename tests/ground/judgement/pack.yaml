id: judgement
version: 1.0.0
format: 1
engine: ground
description: Rules that a unit's figures do not show, for the computer players to find out.
