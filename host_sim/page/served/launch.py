"""Starting the server, and showing its page to the person at the terminal."""

import os
import sys
import webbrowser
from contextlib import suppress
from threading import Thread

from host_sim.page.exchange import Exchange
from host_sim.page.served.address import listen
from host_sim.page.served.server import Server


def launch(exchange: Exchange, port: int | None, browser: bool) -> None:
    listener, address = listen(port)

    def announce() -> None:
        print(address.url, flush=True)
        ending = "Close its tab, or press Ctrl-C here," if browser else "Press Ctrl-C here"
        print(f"Matchbox Brain is at that address. {ending} to stop.", file=sys.stderr)
        if browser:  # some do not return until they are closed
            Thread(target=_open_browser, args=(address.url,), daemon=True).start()

    with listener:
        server = Server(exchange, address, stay=not browser, on_waiting=_say_it_is_waiting)
        server.run(listener, announce)


def _say_it_is_waiting() -> None:
    print(
        "The browser may only have put the page's tab to sleep, so Matchbox Brain is still "
        "running. Press Ctrl-C here to stop.",
        file=sys.stderr,
    )


def _open_browser(url: str) -> None:
    """With no display, Python would start a text browser, which cannot run the page."""
    on_desktop = sys.platform in ("win32", "darwin") or any(
        os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")
    )
    with suppress(webbrowser.Error):
        if on_desktop and webbrowser.open(url):
            return
    print("No browser could be opened, so open the address in one yourself.", file=sys.stderr)
