"""Gymnasium environments. Importing this registers `Braitenberg-v0`."""

try:
    import gymnasium
except ImportError:
    raise ImportError("this needs Gymnasium, which `pip install gymnasium` installs") from None

gymnasium.register(
    "Braitenberg-v0",
    entry_point=f"{__name__}.environments:BraitenbergEnv",
    vector_entry_point=f"{__name__}.environments:BraitenbergVectorEnv",
)
