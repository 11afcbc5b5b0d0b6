"""Work done in a second process while the first goes on."""

import os
import pickle
import threading
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


def meanwhile(work: Callable[[], T]) -> Callable[[], T]:
    """Starts `work`, and gives the way to its result. Where no process can be had, or it fails,
    the work is done when its result is wanted."""
    if not hasattr(os, "fork") or threading.active_count() > 1:
        return work
    source, target = os.pipe()
    try:
        child = os.fork()
    except OSError:
        return work
    if not child:
        try:
            os.close(source)
            with os.fdopen(target, "wb") as answer:
                answer.write(pickle.dumps(work()))
        finally:
            os._exit(0)
    os.close(target)

    def result() -> T:
        with os.fdopen(source, "rb") as answer:
            data = answer.read()
        os.waitpid(child, 0)
        return pickle.loads(data) if data else work()

    return result
