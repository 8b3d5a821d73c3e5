id: scales
version: 1.0.0
format: 1
engine: fleet
