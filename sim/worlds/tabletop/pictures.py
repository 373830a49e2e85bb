"""Reading the PNG of a picture on the floor."""

import base64
import io
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from braitenberg.nodes.declare.parameters import Text
from braitenberg.nodes.declare.problems import InputError

MOST_PIXELS = 25_000_000


@dataclass(frozen=True, kw_only=True, eq=False)
class PictureText(Text):
    """A parameter that is a PNG file in base64."""

    def read(self, value: Any) -> Any:
        grey_and_alpha(text := super().read(value))
        return text

    def expected(self) -> str:
        return "a PNG file in base64, in double quotes"


@lru_cache(maxsize=8)
def grey_and_alpha(text: str) -> NDArray[np.uint8]:
    """A picture's pixels, by row from the top and by column. Raises `InputError`."""
    from PIL import Image  # only now, which keeps the launch quick

    try:
        data = base64.urlsafe_b64decode(text.rpartition("base64,")[2] + "==")
        with Image.open(io.BytesIO(data), formats=["PNG"]) as image:
            if image.width * image.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            if image.mode.startswith("I"):  # 16 bits, which `convert` would clip
                return np.asarray(
                    Image.fromarray((np.asarray(image) >> 8).astype(np.uint8)).convert("LA")
                )
            return np.asarray(image.convert("RGBA").convert("LA"))
    except Image.DecompressionBombError:
        raise InputError(f"the picture is over the limit of {MOST_PIXELS:,} pixels") from None
    except (OSError, ValueError, SyntaxError):
        raise InputError(
            "this is not a whole PNG file in base64; `base64 FILE` prints one"
        ) from None
