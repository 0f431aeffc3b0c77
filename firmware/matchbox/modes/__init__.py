"""One file for each mode, with a generator `run(stage, saved)` that yields once a frame.

The gadget loads a mode when it is first entered. When one finishes, the gadget goes on to the
mode whose name it returns, or else to Play.
"""
