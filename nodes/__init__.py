"""The catalogue of parts, and the graph that wires them: its checks, order and evaluation."""
