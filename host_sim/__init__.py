"""Everything that runs on the computer. It imports the firmware; never the reverse.

firmware/ is copied as it is to a Pico, whose flash has no room for __pycache__ folders, so the
package `matchbox` is imported without leaving any.
"""

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader


class _Uncached(SourceFileLoader):
    def set_data(self, *cache: object, **options: object) -> None:
        """This is where Python would write one."""

    @classmethod
    def find_spec(
        cls, name: str, path: Sequence[str] | None, _: object = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name.split(".")[0] == "matchbox" else None
        if spec and spec.origin:
            spec.loader = cls(name, spec.origin)
        return spec


if sys.pycache_prefix is None:  # otherwise they all go to a folder elsewhere
    sys.meta_path.insert(0, _Uncached)
