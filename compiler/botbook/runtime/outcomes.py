"""What a decision gives back. `outcome` tells the five apart."""

from typing import Any, Literal, NotRequired, TypedDict

LineKind = Literal[
    "rule", "step", "test", "narrow", "choice", "action", "change", "limit", "roll", "favor",
    "value", "fact", "result", "note", "nothing", "gap",
]  # fmt: skip


class TraceLine(TypedDict):
    kind: LineKind
    sentence: str
    candidates: list[str]
    rule: str
    source: str
    readings: list[str]


class SoFar(TypedDict):
    id: str
    version: str
    events: list[dict[str, Any]]
    changes: dict[str, Any]
    adjustments: dict[str, int]
    trace: list[TraceLine]
    offers: list[dict[str, Any]]


class Decided(SoFar):
    outcome: Literal["decided"]
    value: Any
    refused: list[dict[str, str]]


class Question(SoFar):
    fact: str
    type: dict[str, Any]
    question: str


class Needs(Question):
    outcome: Literal["needs"]


class Roll(Question):
    """Dice, or a draw from a `pile`."""

    outcome: Literal["roll"]
    dice: NotRequired[int]
    sides: NotRequired[int]
    reading: NotRequired[str]
    faces: NotRequired[list[int]]
    pile: NotRequired[dict[str, int]]


class Choose(SoFar):
    outcome: Literal["choose"]
    fact: str
    who: str
    options: list[str]
    labels: dict[str, str]
    why: str


class Unknown(SoFar):
    outcome: Literal["unknown"]
    gap: str
    loop: NotRequired[dict[str, str]]
    limit: NotRequired[str]


Result = Decided | Needs | Roll | Choose | Unknown


class Outcome:
    """A result as programs get it. Each JSON key is an attribute."""

    outcome: Literal["decided", "needs", "roll", "choose", "unknown"]
    value: Any
    events: list[dict[str, Any]]
    changes: dict[str, Any]
    adjustments: dict[str, int]
    trace: list[dict[str, Any]]
    offers: list[dict[str, Any]]
    refused: list[dict[str, str]]
    fact: str
    question: str
    options: list[str]
    gap: str

    def __init__(self, fields: Any) -> None:
        self.__dict__ = fields

    def to_json(self) -> dict[str, Any]:
        return dict(self.__dict__)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Outcome) and self.__dict__ == other.__dict__

    def __repr__(self) -> str:
        shown = {key: value for key, value in self.__dict__.items() if value and key != "trace"}
        return f"Outcome({shown})"
