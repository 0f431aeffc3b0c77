"""The USB cable, on a socket that stands in for a gadget."""

import socket
import time

from host_sim.usb.cable import Cable


def test_the_cable_reconnects_by_itself():
    def eventually(condition):
        deadline = time.monotonic() + 20
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.01)

    with socket.create_server(("127.0.0.1", 0)) as server:
        server.settimeout(20)
        cable = Cable(f"socket://127.0.0.1:{server.getsockname()[1]}")
        for _ in range(2):
            with server.accept()[0] as gadget:
                eventually(lambda: not cable.unplugged)
                cable.send(b"?")
                assert gadget.recv(1) == b"?"
                gadget.sendall(b"!")
                eventually(lambda: cable.receive() == b"!")
            eventually(lambda: cable.unplugged)
        cable.close()
