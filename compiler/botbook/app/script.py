"""All that the app knows of a game, beside its engine. browser/play/script.js reads it."""

from collections.abc import Sequence

from botbook.app import order
from botbook.app.cards import needed_elsewhere, sheets_data
from botbook.app.maps import maps_data
from botbook.emitters.sheets import Sheet
from botbook.english.document import Documents
from botbook.english.words import plain
from botbook.model.game import Fact, Game
from botbook.model.graph import facts_read
from botbook.play.memory import Lifetimes
from botbook.play.names import names_of
from botbook.play.state import Json

_SETS = ("per_turn", "expiring", "lasting", "kept", "momentary", "revealed")


def play_script(game: Game) -> Json:
    """What a session needs."""
    lifetimes, names, played = Lifetimes(game), names_of(game), order.rules_played(game)
    numbers = {each.id: number for number, each in enumerate(game.all(Fact))}

    def by_number(ids: set[str]) -> list[int]:
        return sorted(numbers[id] for id in ids)

    clocks = {each.id for each in order.clocks(game)}
    end = game.play and game.play.end_if and game.declarations[game.play.end_if.id]
    return {
        "facts": list(numbers),
        "order": order.order_data(game),
        "end_if": end
        and {"id": end.id, "isWorkedOut": not isinstance(end, Fact) or bool(end.derived)},
        "lifetimes": {
            **{name: sorted(getattr(lifetimes, name)) for name in _SETS},
            "until": {id: sorted(ends) for id, ends in lifetimes.until.items()},
            "at_risk": {x.id: by_number(lifetimes.at_risk_in(x.id)) for x in played},
        },
        "names": {**vars(names), "groups": [*names.groups.items()]},
        "guide": {
            "homes": order.homes(game),
            "may_change": {x.id: by_number(order.may_change(game, x)) for x in played},
            "routine": [x.id for x in played if x.marks.is_base or x.id in clocks],
            "unseen": {x.id: ids for x in played if (ids := order.unseen_decks(game, x))},
        },
    }


def app_script(documents: Documents, sheets: Sequence[Sheet]) -> Json:
    """With what the screens need."""
    game, settings = documents.game, documents.game.settings
    script, sections = play_script(game), documents.sections({})
    counted = {id for rule in order.clocks(game) for id in facts_read(game, rule.steps)}
    pinned = [*settings.pinned, *([] if settings.pinned else settings.narrow)]
    pinned += [game.purse.id] if game.purse else []
    script["screens"] = {
        "title": settings.title,
        "credits": settings.credits,
        "has_order": game.play is not None,
        "narrow": settings.narrow,
        "pinned": list(dict.fromkeys(pinned)),
        "pins_turn": not counted.isdisjoint(settings.pinned),
        "phases": {each.id: plain(each.title) for each in sections},
        "needs": needed_elsewhere(game, sheets[0], script["guide"]["homes"]),
        "maps": maps_data(game, [x for each in sections for x in each.blocks if x.links]),
        **sheets_data(game, sheets),
    }
    return script
