"""Finds a name's declaration and uses, in rules, game.yaml and examples."""

from botbook.editor.names import Names, Symbol, Use
from botbook.editor.reading import Reading
from botbook.editor.yaml_names import YamlNames


class Index:
    def __init__(self, reading: Reading) -> None:
        self.reading, self.names = reading, Names(reading)
        self._uses: dict[str, list[Use]] = {}

    def in_file(self, path: str) -> list[Use]:
        if path not in self._uses:
            is_rules = path.endswith(".rules")
            found = self.names.in_rules(path) if is_rules else YamlNames(self.names, path).uses()
            self._uses[path] = found
        return self._uses[path]

    def at(self, path: str, line: int, column: int) -> Use | None:
        on_line = (each for each in self.in_file(path) if each.at.line == line)
        return next((x for x in on_line if x.at.column <= column <= x.at.end[1]), None)

    def files_with(self, name: str) -> list[str]:
        return [path for path in sorted(self.reading.files) if name in self.reading.text(path)]

    def uses(self, symbol: Symbol) -> list[Use]:
        paths = self.files_with(symbol.name)
        return [each for path in paths for each in self.in_file(path) if each.symbol == symbol]

    def declarations(self, symbol: Symbol) -> list[Use]:
        suffix = "/game.yaml" if symbol.space == "book" else ".rules"
        paths = (each for each in self.files_with(symbol.name) if each.endswith(suffix))
        return [
            x for path in paths for x in self.in_file(path) if x.declares and x.symbol == symbol
        ]
