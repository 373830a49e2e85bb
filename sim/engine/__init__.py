"""What every world builds on: the `World` protocol, the scene, and the compiler."""
