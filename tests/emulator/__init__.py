"""A real MicroPython UF2 on an emulated Pico, W, 2 or 2 W, for tests and the benchmark."""
