"""Where experiments and a class's results are kept: a file each, so damage costs only one."""

FOLDER = "experiments"


class Drawer:
    """Files in a dict, by path. It is `lasting` if something else stores that dict.

    A subclass may keep them elsewhere, and raise OSError.
    """

    def __init__(self, files: dict[str, bytes] | None = None) -> None:
        self.lasting = files is not None
        self._files = {} if files is None else files

    def names(self) -> list[str]:
        paths = (path.partition("/") for path in self._files)
        return [name for folder, _, name in paths if folder == FOLDER]

    def read(self, name: str, most: int) -> bytes:
        return self._files[f"{FOLDER}/{name}"][:most]

    def write(self, name: str, data: bytes) -> None:
        self._files[f"{FOLDER}/{name}"] = data

    def remove(self, name: str) -> None:
        self._files.pop(f"{FOLDER}/{name}", None)
