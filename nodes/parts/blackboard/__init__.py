"""What a blackboard is made of: its tables, its kernels, and what can be said of it at rest."""
