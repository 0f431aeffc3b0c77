"""The `matchbox` command, running, and a tab on it that has no browser."""

import json
import subprocess
import sys
from urllib.parse import urlsplit

from websockets.sync.client import connect

COMMAND = (sys.executable, "-c", "from host_sim.cli import main; main()")


class Matchbox(subprocess.Popen):
    def __init__(self, *arguments, command=COMMAND, **options):
        super().__init__(
            [*command, *map(str, arguments)], stdout=subprocess.PIPE, text=True, **options
        )
        self.url = self.stdout.readline().strip()
        assert self.url.startswith("http://127.0.0.1:"), self.communicate()
        self.port = urlsplit(self.url).port
        self.link = self.url.replace("http:", "ws:").replace("/?", "/link?")

    def __exit__(self, *error):
        self.kill()
        super().__exit__(*error)

    def tab(self):
        origin = f"http://127.0.0.1:{self.port}"
        return connect(self.link, origin=origin, proxy=None, max_size=None, max_queue=None)

    def request(self, tab, **message):
        tab.send(json.dumps({"request": 1, "options": {}} | message))
        while (reply := json.loads(tab.recv(60))).get("request") != 1:
            pass
        return reply


def act(tab, **action):
    tab.send(json.dumps({"action": action}))


def state_when(tab, wanted):
    """The first state in a frame of which `wanted` is true."""
    while True:
        state = json.loads(tab.recv(60)).get("frame", {}).get("state")
        if state and wanted(state):
            return state
