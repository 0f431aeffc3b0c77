"""Matchbox Brain. MicroPython runs this file at power-on."""

from matchbox.drivers.flash import Flash
from matchbox.drivers.pico import Pico
from matchbox.drivers.wiring import first_light
from matchbox.storage.settings import Settings, read_settings


def main(board: Pico) -> None:
    strip = first_light(board, Settings(read_settings(Flash(board))).number("lights_pin"))
    try:
        from matchbox.gadget import Gadget  # after that light, as loading it all takes a moment

        gadget = Gadget(board)
        board.limit_garbage()
        gadget.run()
    finally:
        strip.fill((0, 0, 0))
        board.clock.sleep_ms(1)  # the last frame has to latch first
        strip.write()


if __name__ == "__main__":
    main(Pico())
