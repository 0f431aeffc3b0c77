import subprocess
from pathlib import Path

from tests.outside_tools import program


def test_actionlint_passes_every_workflow():
    workflows = list((Path(__file__).parents[2] / ".github" / "workflows").glob("*.yml"))
    assert workflows
    command = [program("actionlint", "1.7"), *workflows]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout) == (0, "")
