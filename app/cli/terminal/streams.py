"""Standard output and error, made safe to write to when they are not a terminal."""

import errno
import io
import os
import sys
from typing import Any, TextIO


class _Pipe(io.FileIO):
    """A pipe that drops what is written once its reader has gone, so that the work goes on."""

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if error.errno not in (errno.EPIPE, errno.EINVAL):  # the second is Windows's
                raise
            return len(data)


def prepare_streams() -> None:
    sys.stdout, sys.stderr = _prepared(sys.stdout), _prepared(sys.stderr)


def _prepared(stream: TextIO) -> TextIO:
    """The stream with an escape for what it cannot encode. A pipe or a file gets UTF-8."""
    if not isinstance(stream, io.TextIOWrapper):
        return stream
    if stream.isatty() or stream not in (sys.__stdout__, sys.__stderr__):
        stream.reconfigure(errors="backslashreplace")
        return stream
    encoding = stream.encoding if os.environ.get("PYTHONIOENCODING") else "utf-8"
    pipe = io.BufferedWriter(_Pipe(stream.fileno(), "w", closefd=False))
    return io.TextIOWrapper(pipe, encoding, "backslashreplace", line_buffering=True)
