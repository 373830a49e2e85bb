"""The planner, a part that picks targets and shoots: aiming, ranking, and following a plan."""
