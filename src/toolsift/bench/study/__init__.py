"""Studies: a preregistered series of runs, ending in the claim gate."""
