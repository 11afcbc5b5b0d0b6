"""Checks a game's examples in a second process, while the first reads its rules."""

from collections.abc import Callable, Mapping

from botbook.analysis.examples import Checked, Checker, read_examples
from botbook.analysis.vocabulary import Vocabulary
from botbook.forking import in_two_steps

WORTH_A_PROCESS = 50_000  # bytes of YAML


def read_examples_aside(files: Mapping[str, bytes]) -> Checker:
    """Only the problems come back, not the examples."""

    def prepare() -> Callable[[Vocabulary], Checked]:
        check = read_examples(files)
        return lambda vocabulary: check(vocabulary)()._replace(examples=())

    size = sum(len(content) for path, content in files.items() if not path.endswith(".rules"))
    return read_examples(files) if size < WORTH_A_PROCESS else in_two_steps(prepare)
