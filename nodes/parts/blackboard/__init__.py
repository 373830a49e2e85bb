"""The blackboard, a part that decides by rules: its tables, its kernels and their analysis."""
