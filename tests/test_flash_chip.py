"""Nothing that goes wrong inside the virtual flash is lost in littlefs's C code."""

import itertools
import signal
from contextlib import suppress

import pytest

from host_sim.chips.flash import Files, FlashChip
from tests.gadget.table import contents, read, write

OLD, NEW = b"old" * 2000, b"new" * 2000


class Failing(FlashChip):
    """Its write number `at` does `mishap` instead, and its others work."""

    at = mishap = None

    def store(self, at, data):
        if self.writes == self.at:
            self.at = None
            self.mishap()
        super().store(at, data)


def with_a_mishap_at_each_write(mishap):
    for at in itertools.count():
        chip = Failing(blocks=32)
        write(chip, "file", OLD)
        write(chip, "folder/other", b"once")
        chip.at, chip.mishap = chip.writes + at, mishap
        yield chip
        if chip.at is not None:
            assert at > 5
            return


def raising(error):
    def mishap():
        raise error

    return mishap


@pytest.mark.parametrize(
    ("mishap", "expected"),
    [
        (raising(OSError(28, "The computer's disk is full")), OSError),
        (raising(MemoryError()), MemoryError),
        (raising(KeyboardInterrupt()), KeyboardInterrupt),
        (lambda: signal.raise_signal(signal.SIGINT), KeyboardInterrupt),
    ],
    ids=["disk", "memory", "raised", "ctrl-c"],
)
def test_the_caller_gets_the_error_and_the_chip_still_works(mishap, expected):
    for chip in with_a_mishap_at_each_write(mishap):
        try:
            write(chip, "file", NEW)
            assert chip.at is not None, "the mishap was swallowed"
        except expected as error:
            assert getattr(error, "errno", 5) == 5
        assert read(chip, "file") in (OLD, NEW)
        assert contents(chip) == contents(FlashChip(chip.image()))
        at, chip.at = chip.at, None
        for path in ("folder/other", "file"):
            write(chip, path, b"again")
            assert read(FlashChip(chip.image()), path) == b"again"
        chip.at = at


def test_ctrl_c_as_littlefs_starts_to_read_is_not_lost():
    class Interrupted(FlashChip):
        armed = False

        def read(self, *where):
            if self.armed:
                signal.raise_signal(signal.SIGINT)
            return super().read(*where)

    chip, handler = Interrupted(blocks=32), signal.getsignal(signal.SIGINT)
    write(chip, "file", OLD)
    chip.armed = True
    with pytest.raises(KeyboardInterrupt):
        read(chip, "file")
    chip.armed = False
    assert read(chip, "file") == OLD
    assert signal.getsignal(signal.SIGINT) is handler


def test_an_error_while_reading_is_raised_and_nothing_is_written_on_the_strength_of_it():
    class Unreadable(bytearray):
        def __getitem__(self, where):
            raise MemoryError

    chip = FlashChip(blocks=32)
    write(chip, "file", OLD)
    image, chip.buffer = chip.image(), Unreadable(chip.buffer)
    with pytest.raises(MemoryError):
        write(chip, "file", NEW)
    assert chip.image() == image


def test_a_file_that_was_open_when_the_chip_failed_says_so():
    chip = Failing(blocks=32)
    write(chip, "file", OLD)
    reader = Files(chip).open("file", "rb")
    chip.at, chip.mishap = chip.writes, raising(OSError())
    with suppress(OSError):
        write(chip, "other", NEW)
    with pytest.raises(OSError):
        reader.read(10)
    reader.close()
    assert read(chip, "file") == OLD
