"""The model as JSON, and the version that tells one state of the rules from another."""

import hashlib
import json
from typing import Any

from botbook.model.game import FORMAT, Game, per_game
from botbook.model.tree import to_json


@per_game
def model_json(game: Game) -> dict[str, Any]:
    """Declarations are sorted, so comments, layout and their order in the files leave no mark."""
    return {
        "format": FORMAT,
        "id": game.id,
        "settings": to_json(game.settings),
        "phases": to_json(game.phases),
        "kinds": {id: to_json(game.kinds[id]) for id in sorted(game.kinds)},
        "declarations": {id: to_json(game.declarations[id]) for id in sorted(game.declarations)},
        "purse": to_json(game.purse),
        "play": to_json(game.play),
    }


def fingerprint(content: object) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:8]


@per_game
def rules_version(game: Game) -> str:
    return fingerprint(model_json(game))
