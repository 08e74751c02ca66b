"""Tasks, the simulated world, and the tools that author and seal a suite."""
