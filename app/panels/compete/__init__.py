"""The panels that play many games: tournaments, sweeps, and marking a class's answers."""
