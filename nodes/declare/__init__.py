"""What a part is declared with: `Part`, its parameters and ports, bodies, and error messages."""
