"""Runs a command on a tiny project, then on this one; prints the second's seconds.

With a third argument, prints the most MB of Python's heap that the second took."""

import os
import sys
import time
import tracemalloc
from pathlib import Path

from botbook.commands import main


def run(folder, word):
    os.chdir(folder)
    sys.argv = ["botbook", word]
    start = time.perf_counter()
    try:
        main()
    except SystemExit as end:
        if end.code:
            raise
    return time.perf_counter() - start


tiny, word, *heap = sys.argv[1:]
here = Path.cwd()
run(tiny, word)
if heap:
    tracemalloc.start()
seconds = run(here, word)
print(tracemalloc.get_traced_memory()[1] / 2**20 if heap else seconds)
