"""How evolution varies a vehicle: its genes, mutations, and crossing two parents."""
