"""Checks a game's examples in a second process, while the first reads its rules."""

from collections.abc import Mapping

from botbook.analysis.examples import Checker, read_examples
from botbook.forking import ahead

WORTH_A_PROCESS = 50_000  # bytes of YAML


def read_examples_aside(files: Mapping[str, bytes]) -> Checker:
    """Only the problems come back, not the examples."""

    def prepare() -> Checker:
        check = read_examples(files)
        return lambda vocabulary: check(vocabulary)._replace(examples=())

    size = sum(len(content) for path, content in files.items() if not path.endswith(".rules"))
    return read_examples(files) if size < WORTH_A_PROCESS else ahead(prepare)
