"""Runs under MicroPython: boots the unmodified main.py from a flash image, and presses buttons.

    run_main.py IMAGE SCRIPT

SCRIPT is JSON: a list of [milliseconds, [pins held down]], another, and how often to repeat that.
The strip is printed after each long wait. Then the image is written back, and Ctrl-C is pressed.
"""

import gc
import json
import random
import sys

import chips

image = open(sys.argv[1], "r+b")
with open(sys.argv[2]) as file:
    opening, spell, repeats = json.load(file)
flash = chips.Flash(list(chips.iter_blocks(image)))
clock = chips.install(flash)
random.seed(1)


def visitor():
    for ms, pins in (entry for part in [opening] + [spell] * repeats for entry in part):
        chips.Pin.grounded = set(pins)
        end = clock.us + 1000 * ms
        while clock.us < end:
            yield
        if ms >= 1000:
            gc.collect()
            print("\nstrip", chips.NeoPixel.wire.hex(), gc.mem_alloc() - flash.heap_bytes())
    image.seek(0)
    for block in flash.blocks:
        image.write(block)
    image.close()
    clock.on_sleep = None
    raise KeyboardInterrupt


clock.on_sleep = visitor().__next__
try:
    while True:
        try:
            with open("main.py") as file:
                exec(file.read(), {"__name__": "__main__"})
        except SystemExit:
            print("\nsoft reboot")
            for name in [name for name in sys.modules if name.startswith("matchbox")]:
                del sys.modules[name]
except KeyboardInterrupt:
    print("\nstrip", chips.NeoPixel.wire.hex(), 0)
