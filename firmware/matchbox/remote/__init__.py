"""What an exhibit gets of a gadget, simulated or over USB: a snapshot, lights and screen."""
