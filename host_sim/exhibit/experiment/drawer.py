"""Where experiments are kept."""

from host_sim.saves.store import Store

Drawer = Store
