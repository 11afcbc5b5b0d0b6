"""What the order of play asks between its steps."""

from botbook.model import steps as s
from botbook.model.expressions import Expr, Ref
from botbook.model.game import Game, Term, per_game
from botbook.model.tree import free_variables, to_json, walk
from botbook.model.version import fingerprint


def question_of(step: s.Step) -> Expr | None:
    """The value that decides how often the steps under it are played."""
    if isinstance(step, s.Repeat):
        return step.times or step.until
    return step.test if isinstance(step, s.If) else None


def question_id(value: Expr) -> str:
    """A name that outlasts errata elsewhere, as saved games hold it."""
    if isinstance(value, Ref) and not value.args:
        return value.id
    return f"play__{fingerprint(to_json(value))}"


@per_game
def play_terms(game: Game) -> dict[str, Term]:
    """A term for each such value that has no name of its own."""
    if game.play is None:
        return {}
    steps = [each for each in walk(game.play) if isinstance(each, s.Repeat | s.If)]
    values = filter(None, [game.play.until, *map(question_of, steps)])
    return {
        id: Term(
            id=id,
            phrase=("the order of play",),
            params=tuple(free_variables(value)),
            type=value.type,
            value=value,
            visibility="private",
        )
        for value in values
        if (id := question_id(value)) not in game.declarations
    }
