"""Training Expert's networks and tuning Hard. Needs the `train` dependency group."""
