"""Where a sentence needs brackets to keep the grouping that the rule has."""

from botbook.english.words import Hole, Text, bracketed
from botbook.model import expressions as e


def ends_open(expr: Hole) -> bool:
    """Whether words that follow it could be read as its own."""
    match expr:
        case e.Choice():
            return True
        case e.Over() | e.Distance():
            return expr.group.criterion.where is not None
        case e.Binary() | e.Compare():
            return ends_open(expr.right)
        case e.Sole():
            return True
        case e.Not() | e.Presumed():
            return ends_open(expr.test)
        case e.Logic():
            return ends_open(expr.parts[-1])
    return False


def as_part(expr: Hole, words: Text, is_last: bool = False) -> Text:
    """The words of `expr`, as part of a longer value."""
    inner = expr
    while isinstance(inner, e.Not):
        inner = inner.test
    return (
        bracketed(words)
        if isinstance(inner, e.Choice) or not is_last and ends_open(expr)
        else words
    )
