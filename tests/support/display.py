"""A virtual X display, for what must run on a real window system."""

import os
import subprocess
from contextlib import contextmanager


@contextmanager
def virtual_display(size="1600x960"):
    """Yields the environment in which a Qt program opens there, on xcb."""
    read, write = os.pipe()
    command = ["Xvfb", "-displayfd", str(write), "-screen", "0", f"{size}x24", "-nolisten", "tcp"]
    with subprocess.Popen(
        [*command, "-noreset"], pass_fds=[write], stderr=subprocess.DEVNULL
    ) as server:
        os.close(write)
        try:
            with os.fdopen(read) as pipe:
                number = int(pipe.readline())
            yield os.environ | {"DISPLAY": f":{number}", "QT_QPA_PLATFORM": "xcb"}
        finally:
            server.terminate()
