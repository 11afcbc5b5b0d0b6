"""The screen: prompt_toolkit on a terminal, plain lines for piped input."""

import sys
from typing import Any

import click

from botbook.diagnostics import printable

_STYLES: dict[str, dict[str, Any]] = {
    "heading": {"bold": True, "underline": True},
    "question": {"bold": True},
    "favor": {"fg": "cyan"},
    "problem": {"fg": "red"},
}


class Terminal:
    def __init__(self) -> None:
        self.session: Any = None
        if sys.stdin.isatty() and sys.stdout.isatty():
            from prompt_toolkit import PromptSession

            self.session = PromptSession(complete_while_typing=False, reserve_space_for_menu=3)

    def show(self, line: str, style: str = "") -> None:
        click.secho(printable(line), **_STYLES.get(style, {}))

    def ask(self, prompt: str, completions: list[str]) -> str | None:
        try:
            if self.session:
                from prompt_toolkit.completion import WordCompleter

                completer = WordCompleter(completions, ignore_case=True, WORD=True)
                return str(self.session.prompt(prompt, completer=completer))
            typed = input(prompt).lstrip("\ufeff")
        except (EOFError, KeyboardInterrupt):
            click.echo()
            return None
        if not sys.stdin.isatty():
            click.echo(printable(typed))  # so that piped play reads as a transcript
        return typed
