"""What the page gets of a gadget, simulated or over USB: a snapshot, lights and screen."""
