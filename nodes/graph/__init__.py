"""A vehicle's wiring as a graph: its nodes and wires, checks, advice and nesting."""
