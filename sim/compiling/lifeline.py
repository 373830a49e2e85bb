"""How a helper process ends with the one that started it, however that one ends."""

import os
import signal
import sys
import threading


def exit_when_input_closes() -> None:
    """Have a thread end this process once its standard input closes. Ctrl-C is left to the parent.

    The thread reads a private copy. On Windows, a read that waits on standard input itself blocks
    each library that looks at that handle as it loads, as SciPy's do.
    """
    lifeline, nothing = os.dup(sys.stdin.fileno()), os.open(os.devnull, os.O_RDONLY)
    os.dup2(nothing, sys.stdin.fileno())
    os.close(nothing)
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        os.read(lifeline, 1)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
