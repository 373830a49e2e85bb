"""The kernels of the planner: aiming, ranking, and making and following a plan."""
