"""Matchbox Brain. MicroPython runs this file at power-on."""

from matchbox.drivers.flash import Flash
from matchbox.drivers.pico import Memory, Pico
from matchbox.drivers.wiring import first_light


def wiring(board: Pico) -> "tuple[int, bool, str]":
    """The lights' pin, whether there is a screen, and the lights' painter."""
    from matchbox.storage.settings import layout_of, settings_on  # so that nothing holds on to it

    settings = settings_on(Flash(board), board)
    has_screen = settings.word("display") != "none"
    return settings.number("lights_pin"), has_screen, layout_of(settings.values).painter


def main(board: Pico) -> None:
    pin, has_screen, painter = wiring(board)
    strip = first_light(board, pin)
    try:
        memory = Memory()
        from matchbox.gadget import Gadget, load_displays  # after that light, as it takes a moment

        load_displays(has_screen, painter)
        memory.started()
        Gadget(board, memory).run()
    finally:
        strip.buf[:] = bytes(len(strip.buf))
        board.clock.sleep_ms(1)  # the last frame has to latch first
        strip.write()


if __name__ == "__main__":
    main(Pico())
