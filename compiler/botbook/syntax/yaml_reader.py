"""Reads YAML strictly: every scalar stays text, keys are unique, and all know their place."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from botbook.diagnostics import Problem, Report, Span
from botbook.syntax.text import stray_character
from botbook.syntax.values import Word, word_at

MAX_NESTING = 12
MAX_ALIASED_VALUES = 50_000

_PASTED_SPACE = re.compile(
    r"^ *(?:-|- [\w.#]+:|[\w.#]+:)? *[\u00a0\u2009\u202f\u3000]", re.MULTILINE
)
_SCALAR = yaml.ScalarEvent
_ENDS = (yaml.SequenceEndEvent, yaml.MappingEndEvent)
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class Mapping(dict[Any, Any]):
    __slots__ = ("at", "own_keys")

    at: Span
    own_keys: list[Word]  # only after a `<<`, where an overridden key keeps its first place


class Sequence(list[Any]):
    __slots__ = ("at",)

    at: Span


def read_yaml(text: str, path: str, report: Report) -> Any:
    if odd := _PASTED_SPACE.search(text) if not text.isascii() else None:
        before = text[: odd.end()].split("\n")
        raise stray_character(odd[0][-1], Span(path, len(before), len(before[-1])))
    try:
        return _Reader(iter(_LOADER(text).get_event, None), path, report).document()
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        at = Span(path, mark.line + 1, mark.column + 1) if mark else Span(path)
        line = (text.split("\n")[at.line - 1 :] or [""])[0]
        if line[at.column - 1 : at.column] == "\t":
            raise stray_character("\t", at) from None
        reason = getattr(error, "problem", None) or getattr(error, "reason", "unreadable")
        hint = "check the indentation and brackets, and put text with `:` or `#` in quotes"
        raise Problem("yaml", f"this is not YAML: {reason}", at, hint) from None


class _Reader:
    def __init__(self, events: Iterator[Any], path: str, report: Report) -> None:
        self.events, self.path, self.report = events, path, report
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.count = self.aliased = 0

    def document(self) -> Any:
        documents: list[Any] = []
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                if documents:
                    message = "a second YAML document starts here"
                    raise Problem("yaml", message, self._place(event), "remove the `---`")
                documents.append(self._value(next(self.events), 0))
        if not documents:
            raise Problem("empty", "the file is empty", Span(self.path), "fill it in or delete it")
        return documents[0]

    def _place(self, event: Any) -> Span:
        return Span(self.path, event.start_mark.line + 1, event.start_mark.column + 1)

    def _value(self, event: Any, depth: int) -> Any:
        sort, before = event.__class__, self.count
        self.count += 1
        value: Any
        if sort is _SCALAR:
            value = word_at(event.value, self._place(event)._replace(width=len(event.value)))
        elif sort is yaml.AliasEvent:
            return self._alias(event.anchor, self._place(event))
        elif depth >= MAX_NESTING:
            message = f"YAML nests deeper than the limit of {MAX_NESTING}"
            raise Problem("too-deep", message, self._place(event), "flatten it")
        else:
            parts = self._parts(depth + 1)
            value = Sequence(parts) if sort is yaml.SequenceStartEvent else self._mapping(parts)
            value.at = self._place(event)
        if event.anchor:
            self.anchors[event.anchor] = (value, self.count - before)
        return value

    def _parts(self, depth: int) -> list[Any]:
        parts, path, plain = [], self.path, 0
        for event in self.events:
            sort = event.__class__
            if sort is _SCALAR and not event.anchor:  # most are, so they are made here
                word, mark = Word(event.value), event.start_mark
                word.place = (path, mark.line + 1, mark.column + 1, len(word))
                parts.append(word)
                plain += 1
            elif sort in _ENDS:
                break
            else:
                parts.append(self._value(event, depth))
        self.count += plain
        return parts

    def _alias(self, name: str, at: Span) -> Any:
        if name not in self.anchors:
            raise Problem("yaml", f"`*{name}` has no anchor", at, f"define `&{name}` above it")
        value, size = self.anchors[name]
        self.count += size
        self.aliased += size
        if self.aliased > MAX_ALIASED_VALUES:
            message = f"aliases stand for more than the limit of {MAX_ALIASED_VALUES:,} values"
            raise Problem("too-large", message, at, "use fewer aliases, or split the file")
        return value

    def _mapping(self, parts: list[Any]) -> Mapping:
        pairs = iter(parts)
        try:
            mapping = Mapping(zip(pairs, pairs))  # noqa: B905
            if 2 * len(mapping) == len(parts) and "<<" not in mapping:
                return mapping
        except TypeError:  # a key is no plain word, as the slow way will say
            pass
        mapping = Mapping()
        seen: dict[str, Word] = {}
        for key, value in zip(parts[::2], parts[1::2], strict=True):
            if not isinstance(key, Word):
                raise Problem("yaml", "a key must be a plain word", key.at, "remove the brackets")
            if key in seen:
                message = f"`{key}` is given twice"
                self.report.add(Problem("duplicate", message, key.at, "remove one", seen[key].at))
            seen[key] = key
            merged = value if isinstance(value, Sequence) else [value]
            if key == "<<" and all(isinstance(each, Mapping) for each in merged):
                for each in merged:
                    mapping = Mapping({**each, **mapping})
            else:
                mapping[key] = value
        mapping.own_keys = list(seen.values())
        return mapping
