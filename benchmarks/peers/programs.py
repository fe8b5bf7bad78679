"""Runs a program against the clock."""

from __future__ import annotations

import subprocess
import time
from dataclasses import dataclass


@dataclass(frozen=True)
class Finished:
    seconds: float
    output: str


def run(*command: object) -> Finished:
    start = time.perf_counter()
    process = subprocess.run([str(word) for word in command], capture_output=True, text=True, check=False)
    if process.returncode:
        raise RuntimeError(f"{command[0]} failed:\n{process.stdout}\n{process.stderr}")
    return Finished(time.perf_counter() - start, process.stdout)
