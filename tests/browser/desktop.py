"""A screen, a mouse and a keyboard, for the parts of Chromium that a headless one does not have."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager

from PIL import ImageGrab

from tests.outside_tools import missing

_PATIENCE_S = 60
# Where the list of serial ports is, under the address bar. It is white, and the page is dark.
_FIRST_ROW, _EMPTY_ROW = (300, 160), (300, 400)


def tool(name):
    return shutil.which(name) or missing(f"no {name} on PATH")


def wait_until(done, what):
    deadline = time.monotonic() + _PATIENCE_S
    while not done():
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.1)


class Desktop:
    def __init__(self, display):
        self._display = display
        self.env = os.environ | {"DISPLAY": display}

    def xdotool(self, *words):
        subprocess.run([tool("xdotool"), *map(str, words)], env=self.env, check=True)

    def shows_ports(self):
        return min(ImageGrab.grab(xdisplay=self._display).getpixel(_EMPTY_ROW)) > 240

    def choose_the_first_port(self, chosen):
        """Chromium ignores clicks for a moment, so this tries until `chosen()` is true."""

        def choose():
            if self.shows_ports() and not chosen():
                self.xdotool("mousemove", *_FIRST_ROW, "click", 1, "sleep", 0.6, "key", "Return")
                time.sleep(0.6)
            return chosen()

        wait_until(choose, "the browser's list of ports")
        wait_until(lambda: not self.shows_ports(), "the list to close")


@contextmanager
def desktop():
    command = [tool("Xvfb"), "-displayfd", "1", "-screen", "0", "1000x800x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield Desktop(f":{screen.stdout.readline().strip()}")
        finally:
            screen.terminate()
