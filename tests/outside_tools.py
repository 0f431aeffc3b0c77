"""What tests need beyond PyPI. Without one a test is skipped, except in CI, where it fails."""

import asyncio
import os
import platform
import shutil
import sys
from pathlib import Path

import pytest
from filelock import FileLock
from platformdirs import user_cache_path


def missing(reason):
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def program(name, version):
    """Its path: conda-forge's on Linux x86-64, or else one on PATH."""
    why = "install it, and put it on PATH"
    if sys.platform == "linux" and platform.machine() == "x86_64":
        try:
            return _from_conda_forge(name, version)
        except Exception as error:  # rattler's errors have no base class of their own
            why = f"conda-forge could not supply one ({error})"
    found = shutil.which(name)
    return Path(found) if found else missing(f"no {name} to test with: {why}")


def _from_conda_forge(name, version):
    import rattler

    cache = user_cache_path("matchbox-brain", appauthor=False, ensure_exists=True)
    prefix = cache / f"{name}-{version}"

    async def install():
        records = await rattler.solve(
            ["conda-forge"],
            [f"{name} {version}.*"],
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        await rattler.install(records, prefix, show_progress=False)

    with FileLock(f"{prefix}.lock"):
        if not (prefix / "complete").exists():
            asyncio.run(install())
            (prefix / "complete").touch()
    return prefix / "bin" / name
