"""The ready-made boards, as their makers made them. The firmware's side is drivers/profiles.py."""

from host_sim.boards.models import READY_MADE, Button, Model

__all__ = ["READY_MADE", "Button", "Model"]
