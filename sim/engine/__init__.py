"""What every world builds on: the `World` protocol, the scene, the compiler and its cache."""
