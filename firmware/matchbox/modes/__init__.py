"""One file for each mode, with a generator `run(stage, saved)` that yields once a frame.

The gadget loads a mode when it is first entered. When one finishes, the gadget goes on to the
mode that it returns, as a tuple of its name and any more arguments for `run`; or else to Play.
"""
