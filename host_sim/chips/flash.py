"""A Pico's flash chip, with real littlefs on it and MicroPython's files on that."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

from littlefs import LittleFS, LittleFSError, UserContext, lfs

from host_sim.chips.flash_sizes import BLOCK as BLOCK
from host_sim.chips.flash_sizes import PAGE as PAGE

PICO_BLOCKS = 352
ERASE_US, PAGE_US = 45_000, 400  # typical for the Pico's W25Q16JV
BLANK = b"\xff" * BLOCK
_IO_ERROR = 5  # the error number of a chip that has failed
# As MicroPython opens files: 1 reads, 2 writes, 0x100 creates, 0x400 empties, 0x800 appends.
_OPEN_FLAGS = {"rb": lfs.LFSFileFlag(1), "wb": lfs.LFSFileFlag(0x502), "ab": lfs.LFSFileFlag(0x902)}


class FlashChip(UserContext):
    """NOR flash: an erase sets a block's bits, and programming can only clear them.

    A chip with no image is formatted. One whose image will not mount raises OSError.
    """

    def __init__(self, image: bytes | None = None, blocks: int = PICO_BLOCKS) -> None:
        super().__init__(buffer=bytearray(image or BLANK * blocks))
        self.writes = 0  # programs and erases
        # Called after each write, with its address and what was there before.
        self.on_write: Callable[[int, bytes], object] | None = None
        self.spend: Callable[[int], object] = lambda us: None
        self.open_files: set[File] = set()  # littlefs points into each one until it is closed
        self._failure: BaseException | None = None
        with self._calling_littlefs():
            self._mount(new=image is None)
        self.writes = 0

    def files(self) -> "Files":
        return Files(self)

    def image(self) -> bytes:
        return bytes(self.buffer)

    @contextmanager
    def filesystem(self) -> Iterator[lfs.LFSFilesystem]:
        """For one call to littlefs, whose errors are raised as MicroPython raises them."""
        with self._calling_littlefs():
            if self._failure:  # littlefs's caches hold bytes that never reached the chip
                self._mount()
            yield self.littlefs.fs

    def store(self, at: int, data: bytes) -> None:
        """Set some of the chip's bytes, or raise OSError."""
        self.buffer[at : at + len(data)] = data

    # littlefs calls the next three. It is written in C, which an exception cannot pass through:
    # it would be dropped, and the call would seem to have worked. So each is kept for later.

    def read(self, cfg: object, block: int, off: int, size: int) -> bytearray:
        try:
            return self.buffer[block * BLOCK + off : block * BLOCK + off + size]
        except BaseException as error:
            self._fail(error)
            return bytearray(size)

    def prog(self, cfg: object, block: int, off: int, data: bytes) -> int:
        try:
            at = block * BLOCK + off
            bits = int.from_bytes(self.buffer[at : at + len(data)]) & int.from_bytes(data)
            return self._change(at, bits.to_bytes(len(data)), len(data) // PAGE * PAGE_US)
        except BaseException as error:
            return self._fail(error)

    def erase(self, cfg: object, block: int) -> int:
        try:
            return self._change(block * BLOCK, BLANK, ERASE_US)
        except BaseException as error:
            return self._fail(error)

    def _change(self, at: int, data: bytes, us: int) -> int:
        if self._failure:
            return -_IO_ERROR
        before = bytes(self.buffer[at : at + len(data)])
        self.store(at, data)
        self.writes += 1
        self.spend(us)
        if self.on_write:
            self.on_write(at, before)
        return 0

    def _fail(self, error: BaseException) -> int:
        # Whatever ails the computer's disk, the firmware sees only a chip that has failed.
        self._failure = OSError(_IO_ERROR, str(error)) if isinstance(error, OSError) else error
        return -_IO_ERROR

    @contextmanager
    def _calling_littlefs(self) -> Iterator[None]:
        earlier = self._failure
        with _ctrl_c_waiting():
            try:
                yield
            except LittleFSError as error:  # its codes are negative error numbers
                raise OSError(-error.code, error.name) from None
            finally:
                if self._failure and self._failure is not earlier:
                    self.open_files.clear()
                    raise self._failure

    def _mount(self, new: bool = False) -> None:
        littlefs = LittleFS(
            context=self,
            mount=False,  # mounting by itself would format a damaged image
            block_size=BLOCK,
            block_count=len(self.buffer) // BLOCK,
            read_size=32,
            prog_size=PAGE,
            cache_size=1024,
            lookahead_size=32,
            block_cycles=100,
        )
        if new:
            littlefs.format()
        littlefs.mount()
        self.littlefs, self._failure = littlefs, None


@contextmanager
def _ctrl_c_waiting() -> Iterator[None]:
    """Ctrl-C takes effect when the block ends. Only the main thread ever gets one."""
    handler = signal.getsignal(signal.SIGINT)
    if not callable(handler) or threading.current_thread() is not threading.main_thread():
        yield
        return
    pressed = []
    signal.signal(signal.SIGINT, lambda *details: pressed.append(details))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
        if pressed:
            handler(*pressed[0])


class File:
    """If the chip fails, every open file is dropped, and keeps what it held before."""

    def __init__(self, chip: FlashChip, path: str, mode: str) -> None:
        self._chip = chip
        with chip.filesystem() as filesystem:
            self._file = lfs.file_open(filesystem, path, _OPEN_FLAGS[mode])
            chip.open_files.add(self)

    def read(self, size: int) -> bytes:
        with self._filesystem() as filesystem:
            return bytes(lfs.file_read(filesystem, self._file, size))

    def readinto(self, buffer: memoryview) -> int:
        data = self.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)

    def seek(self, at: int) -> int:
        with self._filesystem() as filesystem:
            return int(lfs.file_seek(filesystem, self._file, at, 0))

    def write(self, data: bytes) -> int:
        with self._filesystem() as filesystem:
            return int(lfs.file_write(filesystem, self._file, bytes(data)))

    def close(self) -> None:
        if self in self._chip.open_files:
            with self._filesystem() as filesystem:
                self._chip.open_files.remove(self)
                lfs.file_close(filesystem, self._file)

    def _filesystem(self) -> AbstractContextManager[lfs.LFSFilesystem]:
        if self not in self._chip.open_files:
            raise OSError(_IO_ERROR, "the file is no longer open")
        return self._chip.filesystem()


class Files:
    """The firmware's `Storage`: `open` and the `os` module, on a chip."""

    def __init__(self, chip: FlashChip) -> None:
        self.chip = chip

    @property
    def os(self) -> "Files":
        return self

    def open(self, path: str, mode: str) -> File:
        return File(self.chip, path, mode)

    def allow_ctrl_c(self, allow: bool) -> None:
        """Bare files have no serial port to be interrupted from."""

    def mkdir(self, path: str) -> None:
        with self.chip.filesystem() as filesystem:
            lfs.mkdir(filesystem, path)

    def remove(self, path: str) -> None:
        with self.chip.filesystem() as filesystem:
            lfs.remove(filesystem, path)

    def rename(self, old: str, new: str) -> None:
        with self.chip.filesystem() as filesystem:
            lfs.rename(filesystem, old, new)

    def paths(self) -> list[str]:
        """Every file."""
        with self.chip.filesystem():
            walk = self.chip.littlefs.walk("/")
            return sorted(f"{top}/{name}".lstrip("/") for top, _, names in walk for name in names)
