"""Short explanations for a ten-year-old. The page and the printed kits both use these."""

from host_sim.explain.explanation import Explanation
from host_sim.explain.registry import BY_KEY, about

__all__ = ["BY_KEY", "Explanation", "about"]
