"""Where an exhibit gets its gadget: the simulator, or a real one over USB."""
