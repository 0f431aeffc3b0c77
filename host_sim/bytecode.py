"""Python's caches of compiled code, the files in __pycache__."""

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader


def keep_caches_out_of_firmware() -> None:
    """firmware/ is copied as it is to a Pico, where they would only fill the flash.

    Every package but `matchbox` is imported, and cached, as usual.
    """
    if sys.pycache_prefix is None:  # otherwise they all go to a folder elsewhere
        sys.meta_path.insert(0, _FirmwareFinder())


class _FirmwareFinder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name.split(".")[0] == "matchbox" else None
        if spec and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _UncachedLoader(name, spec.loader.path)
        return spec


class _UncachedLoader(SourceFileLoader):
    def set_data(self, *cache: object, **options: object) -> None:
        """This is where Python would write one."""


def broken_cache(error: BaseException) -> str | None:
    """The cache that Python was reading, if that is what raised this error."""
    step = error.__traceback__
    while step and step.tb_next:
        step = step.tb_next
    if step and step.tb_frame.f_code.co_name == "_compile_bytecode":
        return step.tb_frame.f_locals.get("bytecode_path")
    return None
