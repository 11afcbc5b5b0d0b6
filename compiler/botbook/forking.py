"""Work done in a second process while the first goes on.

Where no process can be had, or it fails, the work is done here when its result is wanted. So
errors are raised as if there had only ever been one process.
"""

import os
import pickle
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

A = TypeVar("A")
T = TypeVar("T")


def meanwhile(work: Callable[[], T], is_urgent: bool = True) -> Callable[[], T]:
    """Starts `work`, and gives the way to its result. If not urgent, it yields to other work."""
    parent = os.getpid()

    def prepare() -> Callable[[None], T]:
        if not is_urgent and os.getpid() != parent:
            os.nice(5)
        result = work()
        return lambda _: result

    finish = ahead(prepare)
    return lambda: finish(None)


def ahead(prepare: Callable[[], Callable[[A], T]]) -> Callable[[A], T]:
    """Starts `prepare`, and gives the way to call the function that it makes, once."""
    hand_over = in_two_steps(prepare)
    return lambda given: hand_over(given)()


def in_two_steps(prepare: Callable[[], Callable[[A], T]]) -> Callable[[A], Callable[[], T]]:
    """As `ahead`, but the call only hands its argument over, and gives the way to its result."""

    def here(given: A) -> Callable[[], T]:
        return lambda: prepare()(given)

    if not _can_fork():
        return here
    (their_input, to_them), (from_them, their_output) = os.pipe(), os.pipe()
    try:
        child = os.fork()
    except OSError:
        return here
    if not child:
        os.close(to_them)
        os.close(from_them)
        _serve(prepare, their_input, their_output)
    os.close(their_input)
    os.close(their_output)

    def there(given: A) -> Callable[[], T]:
        with suppress(OSError), os.fdopen(to_them, "wb") as question:
            pickle.dump(given, question)
        return lambda: answered(given)

    def answered(given: A) -> T:
        try:
            with suppress(OSError, EOFError), os.fdopen(from_them, "rb") as answer:
                result: T = pickle.load(answer)
                return result
        finally:
            os.waitpid(child, 0)
        return here(given)()

    return there


def _can_fork() -> bool:
    """A copy of a process has none of its other threads, and would wait for them for ever. Typst
    has some that Python does not see."""
    with suppress(OSError):
        return len(list(Path("/proc/self/task").iterdir())) == 1
    return hasattr(os, "fork") and threading.active_count() == 1 and "typst" not in sys.modules


def _serve(prepare: Callable[[], Callable[[A], T]], question: int, answer: int) -> None:
    try:
        finish = prepare()
        with os.fdopen(question, "rb") as source, os.fdopen(answer, "wb") as target:
            target.write(pickle.dumps(finish(pickle.load(source))))
    finally:
        os._exit(0)
