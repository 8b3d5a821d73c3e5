id: secrets
version: 1.0.0
format: 1
engine: ground
description: A game with every sort of thing that can be kept from a side.
