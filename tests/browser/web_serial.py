"""A USB socket for Chromium: web_serial.js, and the loopback WebSocket that carries its bytes."""

from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Thread

from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

from host_sim.usb.ports import MICROPYTHON, RASPBERRY_PI


@contextmanager
def usb_for(context, socket):
    """The context must bypass the page's policy, which allows no WebSocket.

    `socket.number` changes with each plugging in, and is None while the socket is empty.
    `socket.exchange(sent)` returns what has come back, or None once the cable is out.
    """

    def carry(connection):
        number = socket.number
        with suppress(ConnectionClosed):
            while socket.number == number:
                sent = b""
                with suppress(TimeoutError):
                    sent = connection.recv(0)
                if (received := socket.exchange(sent)) is None:
                    return
                if received:
                    connection.send(received)

    def device():
        about = {"number": socket.number, "vendor": RASPBERRY_PI, "product": MICROPYTHON}
        return about | {"address": address} if socket.number else None

    with serve(carry, "127.0.0.1", 0, compression=None, ping_interval=None) as server:
        address = f"ws://127.0.0.1:{server.socket.getsockname()[1]}"
        Thread(target=server.serve_forever, daemon=True).start()
        context.expose_function("usbDevice", device)
        context.add_init_script(path=Path(__file__).with_suffix(".js"))
        try:
            yield
        finally:
            context.close()
