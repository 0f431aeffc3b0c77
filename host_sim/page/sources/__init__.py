"""Where the page gets its gadget: the simulator, or a real one over USB."""
