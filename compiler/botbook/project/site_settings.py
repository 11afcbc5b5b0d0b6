"""A project's own `site/mkdocs.yml`. It is handled as YAML nodes, so that its tags stay whole."""

from collections.abc import Iterator
from pathlib import Path

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from botbook.diagnostics import UserError
from botbook.emitters.templating import template_text

CONFIG = "site/mkdocs.yml"
GENERATORS = ("mkdocs", "zensical")

_ADDED_TO = ("extra_css", "extra_javascript", "markdown_extensions")
_TEXT = "tag:yaml.org,2002:str"


class SiteSettings:
    def __init__(self, root: Path, address: str = "") -> None:
        """`address` stands in for the file's `site_url`."""
        is_written = (root / CONFIG).exists()
        self.own = (root / CONFIG).read_bytes() if is_written else template_text("mkdocs.yml")
        self.top = _mapping(self.own)
        self.given_address, self.address = address, address or self.text("site_url")
        self.generator = self.text("extra", "built_with") or GENERATORS[0]
        if self.generator not in GENERATORS:
            hint = f"write {' or '.join(GENERATORS)}"
            raise UserError(f"{CONFIG}: `built_with` cannot be `{self.generator}`; {hint}")

    def text(self, *keys: str) -> str:
        found: Node | None = self.top
        for key in keys:
            found = _under(found, key)
        return found.value if isinstance(found, ScalarNode) and found.tag == _TEXT else ""

    def merged(self, reference: bytes) -> str:
        """INHERIT lets a list replace ours, though the reference cannot do without ours."""
        top, ours = _mapping(self.own), _mapping(reference)
        values = {"site_dir": "_build", "site_url": self.given_address}
        nodes: dict[str, Node] = {x: ScalarNode(_TEXT, text) for x, text in values.items() if text}
        for key in _ADDED_TO:
            if (theirs := _under(top, key)) and (needed := _under(ours, key)):
                nodes[key] = _with(theirs, needed)
        top.value = [pair for pair in top.value if pair[0].value not in list(nodes)]
        top.value += [(ScalarNode(_TEXT, key), node) for key, node in nodes.items()]
        return str(yaml.serialize(top, allow_unicode=True))


def site_address(root: Path | None) -> str:
    """A file that does not read is for a build to report."""
    try:
        return SiteSettings(root).address if root else ""
    except (OSError, UserError):
        return ""


def _mapping(text: str | bytes) -> MappingNode:
    try:
        top = yaml.compose(text, yaml.SafeLoader)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        place = f"{CONFIG}:{mark.line + 1}:{mark.column + 1}" if mark else CONFIG
        reason = getattr(error, "problem", None) or "it is not UTF-8 text"
        raise UserError(f"{place}: this is not YAML: {reason}; check its indentation") from None
    if not isinstance(top, MappingNode):
        raise UserError(f"{CONFIG} holds no settings; delete it, and a build writes a new one")
    return top


def _under(node: Node | None, key: str) -> Node | None:
    pairs = node.value if isinstance(node, MappingNode) else []
    return next((value for name, value in reversed(pairs) if name.value == key), None)


def _with(theirs: Node, ours: Node) -> Node:
    """Ours come first, so that their styles win. An extension may be a name, or a key."""
    missing = [each for each in ours.value if each.value not in list(_names(theirs))]
    if isinstance(theirs, MappingNode):
        pairs = [(each, MappingNode(theirs.tag, [])) for each in missing]
        return MappingNode(theirs.tag, pairs + theirs.value)
    if isinstance(theirs, SequenceNode):
        return SequenceNode(theirs.tag, missing + theirs.value)
    return theirs if theirs.value else ours


def _names(node: Node) -> Iterator[str]:
    if isinstance(node, SequenceNode):
        yield from (name for each in node.value for name in _names(each))
    elif isinstance(node, MappingNode):
        yield from (key.value for key, _ in node.value)
    else:
        yield node.value
