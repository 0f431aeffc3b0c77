"""What the standalone page carries so that it can look after a real gadget."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import mpremote

from host_sim.usb.install import bundle

_OF_MPREMOTE = ("console.py", "mp_errno.py", "transport.py", "transport_serial.py")
_FROM_OURS = "from host_sim.page.standalone.web_serial import"
_IN_PLACE_OF_PYSERIAL = {
    "serial/__init__.py": f'{_FROM_OURS} SerialBase, serial_for_url\n__version__ = "3.5"\n',
    "serial/tools/__init__.py": "",
    "serial/tools/list_ports.py": f"{_FROM_OURS} comports\n",
    "serial/tools/list_ports_common.py": f"{_FROM_OURS} ListPortInfo\n",
}


def gadget_files() -> Iterator[tuple[str, bytes]]:
    """By their paths in the page's library."""
    yield "mpremote/__init__.py", b""  # the real one only looks up its own version, slowly
    for name in _OF_MPREMOTE:
        yield f"mpremote/{name}", Path(mpremote.__file__).with_name(name).read_bytes()
    yield from ((name, text.encode()) for name, text in _IN_PLACE_OF_PYSERIAL.items())
    yield f"host_sim/usb/install/{bundle.READY_MADE.name}", _firmware()


def _firmware() -> bytes:
    """A browser cannot run mpy-cross. If this computer cannot either, the sources are installed."""
    files = {
        path: data
        for path, data in bundle.firmware_files(compiled=False).items()
        if not path.startswith(f"{bundle.PACKAGE}/")  # the page has those already
    }
    with suppress(OSError):
        files = bundle.firmware_files(compiled=True)
    made = io.BytesIO()
    with zipfile.ZipFile(made, "w") as archive:
        for path, data in files.items():
            archive.writestr(zipfile.ZipInfo(path), data)
    return made.getvalue()
