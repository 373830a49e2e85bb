"""Reading the GIFs that the studio writes."""

from PIL import Image


def milliseconds(path):
    with Image.open(path) as image:
        return sum(image.seek(n) or image.info["duration"] for n in range(image.n_frames))
