"""Checks a game's examples in a second process, while the first reads its rules."""

import os
import pickle
from collections.abc import Mapping

from botbook.analysis.examples import Checked, Checker, read_examples
from botbook.analysis.vocabulary import Vocabulary

WORTH_A_PROCESS = 50_000  # bytes of YAML


def read_examples_aside(files: Mapping[str, bytes]) -> Checker:
    """Only the problems come back, not the examples. Where no process can be had, or it fails,
    the work is done here."""
    size = sum(len(content) for path, content in files.items() if not path.endswith(".rules"))
    if size < WORTH_A_PROCESS or not hasattr(os, "fork"):
        return read_examples(files)
    (their_input, to_them), (from_them, their_output) = os.pipe(), os.pipe()
    try:
        child = os.fork()
    except OSError:
        return read_examples(files)
    if not child:
        os.close(to_them)
        _serve(files, their_input, their_output)
    os.close(their_input)
    os.close(their_output)

    def check(vocabulary: Vocabulary) -> Checked:
        try:
            with os.fdopen(from_them, "rb") as answer:
                with os.fdopen(to_them, "wb") as question:
                    pickle.dump(vocabulary, question)
                checked: Checked = pickle.load(answer)
            return checked
        except (OSError, EOFError):
            return read_examples(files)(vocabulary)
        finally:
            os.waitpid(child, 0)

    return check


def _serve(files: Mapping[str, bytes], question: int, answer: int) -> None:
    try:
        check = read_examples(files)
        with os.fdopen(question, "rb") as source, os.fdopen(answer, "wb") as target:
            pickle.dump(check(pickle.load(source))._replace(examples=()), target)
    finally:
        os._exit(0)
