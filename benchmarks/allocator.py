"""This benchmark shows what thread_pool's large allocation saves. Usage: allocator.py [with|without]."""

from __future__ import annotations

import resource
import subprocess
import sys

import jobs
import ours
from hybrid_kriging.core.common import thread_pool


def main() -> None:
    """Each case needs a new process, because glibc never lowers its threshold again."""
    jobs.write_inputs(jobs.STUDY)
    for case in ("with", "without"):
        subprocess.run([sys.executable, __file__, case], check=True)


def measure(case: str) -> None:
    if case == "without":
        thread_pool._keep_memory = lambda: None
    ours.in_core(jobs.STUDY)
    before = resource.getrusage(resource.RUSAGE_SELF)
    for _ in range(3):
        ours.in_core(jobs.STUDY)
    after = resource.getrusage(resource.RUSAGE_SELF)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    print(f"  {case:8} the allocation: {seconds:.2f} s of CPU, {after.ru_minflt - before.ru_minflt:,} page faults")


if __name__ == "__main__":
    measure(sys.argv[1]) if sys.argv[1:] else main()
