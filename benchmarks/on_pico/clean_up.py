"""Runs on a Pico for benchmarks/pico.py: removes the folders that aside.py's gadget used."""

import os

from matchbox.store import FOLDERS

for folder in ["benchmark-" + name for name in FOLDERS]:
    if folder in os.listdir():
        for name in os.listdir(folder):
            os.remove(f"{folder}/{name}")
        os.rmdir(folder)
