"""A parent with no browser, who reads the My gadget view and presses its buttons by name."""

import base64
import json
import re
import time

from host_sim.page.exchange import Exchange
from host_sim.page.session import Session
from host_sim.saves.recovery import files_in
from host_sim.saves.store import Store
from tests.page.visitor import Reading

_PATIENCE_S = 120


class Parent:
    """`chip` has the page's own brains."""

    def __init__(self, chip=None, usb="server", store=None):
        self.session = Session.of(store or Store(files_in(chip) if chip else {}), 1)
        self.exchange = Exchange(self.session)
        self.send(do="my_gadget", step="show", usb=usb)

    @property
    def html(self):
        return self.exchange.parts.get("my_gadget", "")

    @property
    def text(self):
        return Reading(self.html).text

    @property
    def heading(self):
        return Reading(re.search("<h3.*?</h3>", self.html, re.DOTALL)[0]).text

    def button(self, name):
        found = [Reading(each) for each in re.findall("<button.*?</button>", self.html, re.DOTALL)]
        named = [each.elements[0] for each in found if each.texts[:1] == [name]]
        assert named, self.text
        return named[0]

    def press(self, *names):
        """Even a dimmed button's action is sent. Returns the file, if the last downloads one."""
        for name in names:
            button, file = self.button(name), None
            if "data-download" in button:
                file = self.request(download=button["data-download"], options={})
            else:
                self.send(**json.loads(button.get("data-reaches") or button["data-action"]))
        return file and base64.b64decode(file["data"])

    def save_settings(self, **fields):
        self.send(do="my_gadget", step="save_settings", **fields)

    def restore(self, data):
        self.request(
            upload="gadget_backup", name="b.matchbox", data=base64.b64encode(data).decode()
        )

    def send(self, **action):
        self.exchange.receive(json.dumps({"action": action}))
        self._wait_for_the_job()

    def request(self, **message):
        reply = self.exchange.receive(json.dumps({"request": 1} | message))
        self._wait_for_the_job()
        return json.loads(reply)["file"]

    def until(self, condition, ms=0):
        deadline = time.monotonic() + _PATIENCE_S
        while not condition():
            assert time.monotonic() < deadline, self.text
            time.sleep(0.005)
            if ms:
                self.exchange.tick(ms)

    def _wait_for_the_job(self):
        """Until it ends, or asks something that has not been answered."""
        self.exchange.tick(0)
        if self.session.features["my_gadget"].panel:
            job = self.session.features["my_gadget"].panel.state.job
            self.until(lambda: not job or not job.running or job.is_waiting)
        self.exchange.tick(0)
