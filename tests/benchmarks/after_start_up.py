"""Runs a command on a tiny project, then on this one; prints the second's seconds and added MB."""

import os
import resource
import sys
import time
from contextlib import suppress
from pathlib import Path

from botbook.commands import main


def run(folder, word):
    os.chdir(folder)
    sys.argv = ["botbook", word]
    start = time.perf_counter()
    with suppress(SystemExit):
        main()
    kilobytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return time.perf_counter() - start, kilobytes / (1024**2 if sys.platform == "darwin" else 1024)


tiny, word = sys.argv[1:]
here = Path.cwd()
_, before = run(tiny, word)
seconds, after = run(here, word)
print(seconds, after - before)
