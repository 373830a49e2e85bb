"""The parts that vehicles are built from, the graph that wires them, and the code that runs it."""
