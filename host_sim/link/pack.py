"""The whole compiled package as one file, which a Pico starts sooner and can replace in one step.

The file is ordinary .mpy files end to end. MicroPython stops reading at the end of a module, so
`import matchbox` runs only the first: the package's __init__.py, with `_LOADER` after it. That
shows MicroPython the others as if they were files in a folder.
"""

from collections.abc import Callable

FORMAT = 1  # the loader travels in the file that it reads, so no other reader has to know this
FOLDER = "/packed"

Index = dict[str, "int | Index"]

# INDEX is a dict for each folder. A module's number is how far it starts from the end of the file.
_LOADER = """\
import vfs

PACK_FORMAT = {format}


class _Pack:
    INDEX = {index}

    def mount(self, read_only, make):
        pass

    def umount(self):
        pass

    def find(self, path):
        found = self.INDEX
        for name in path.replace(".mpy", "").split("/"):
            if name:
                found = found[name]  # to `import`, any error means that there is no such file
        return found

    def stat(self, path):
        kind = 0x4000 if isinstance(self.find(path), dict) else 0x8000  # a folder, or a file
        return (kind, 0, 0, 0, 0, 0, 0, 0, 0, 0)

    def open(self, path, mode):
        file = open("/{package}.mpy", "rb")
        file.seek(-self.find(path), 2)
        return file


vfs.mount(_Pack(), "{folder}")
__path__ = "{folder}"
__file__ = "{folder}/__init__.mpy"
"""


def packed(
    package: str, sources: dict[str, bytes], compile_: Callable[[str, bytes], bytes]
) -> bytes:
    """`sources` are by their paths inside the package, as in "engine/brain.py"."""
    index: Index = {}
    modules = b""
    for path, source in sources.items():
        if path != "__init__.py":
            modules = compile_(path, source) + modules
            *folders, name = path.removesuffix(".py").split("/")
            _folder(index, folders)[name] = len(modules)
    loader = _LOADER.format(format=FORMAT, index=index, package=package, folder=FOLDER)
    return compile_("__init__.py", sources["__init__.py"] + b"\n" + loader.encode()) + modules


def _folder(index: Index, names: list[str]) -> Index:
    for name in names:
        inside = index.setdefault(name, {})
        assert isinstance(inside, dict), f"{name} is both a module and a folder"
        index = inside
    return index
