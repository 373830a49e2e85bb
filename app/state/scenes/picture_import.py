"""Turning a picture's file into a thing for the floor."""

import base64
import io
from pathlib import Path

from braitenberg.nodes.declare.parameters import Params
from braitenberg.nodes.declare.problems import InputError

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".bmp", ".gif", ".webp", ".tif", ".tiff")
LONGEST_SIDE = 1600
"""A bigger picture is scaled down, which keeps the scene's file small."""
TABLE_SHARE = 0.9


def picture_keys(path: Path, room: complex) -> Params:
    """A picture's `png`, in grey, and a size that fits in this room. Raises `InputError`."""
    from PIL import Image, ImageOps  # only now, which keeps the launch quick

    file = io.BytesIO()
    try:
        with Image.open(path) as opened:
            image = ImageOps.exif_transpose(opened)
            if image.mode.startswith("I"):  # 16 bits, which `convert` would clip
                image = image.point(lambda level: level / 256).convert("L")
            image = image.convert("RGBA").convert("LA")
            image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
            image.save(file, "PNG")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise InputError("this is not a whole PNG, JPEG or other picture", str(path)) from None
    scale = min(TABLE_SHARE * room.real / image.width, TABLE_SHARE * room.imag / image.height, 4.0)
    width, height = (float(max(round(scale * side), 1)) for side in image.size)
    return {"width": width, "height": height, "png": base64.b64encode(file.getvalue()).decode()}
