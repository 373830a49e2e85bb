"""A cart's team and its colour, as a scene spells them."""


def team_key(name: str) -> str:
    """What the names of one team have in common, however they are typed."""
    return name.strip().casefold()


def rgb_of(colour: str) -> tuple[int, ...] | None:
    """The red, green and blue of a colour's name or code, or `None` if it is neither."""
    if not colour:
        return None
    from PIL import ImageColor  # only now, which keeps the launch quick

    try:
        return ImageColor.getrgb("".join(colour.split()))[:3]
    except ValueError:
        return None
