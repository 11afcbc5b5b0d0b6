"""The `botbook` command. Each subcommand is imported only when it runs."""

import gc
import io
import os
import sys
from contextlib import suppress
from importlib import import_module

import click

from botbook.diagnostics import CompileError, UserError, printable
from botbook.syntax.parsed_before import keep_between_commands

_COMMANDS = {
    "check": "check",
    "build": "build",
    "test": "test",
    "list": "listing",
    "ask": "ask",
    "sheet": "sheet",
    "serve": "serve",
    "diff": "diff",
    "fmt": "fmt",
    "seal": "seal",
    "new": "new",
    "play": "play",
    "lsp": "lsp",
}


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = import_module(f"{__name__}.{_COMMANDS[cmd_name]}").command
        return command

    def invoke(self, ctx: click.Context) -> None:
        try:
            super().invoke(ctx)
        except CompileError as error:
            click.echo(f"{error}\n\n{plural(error.report.errors, 'error')}.", err=True)
            ctx.exit(1)
        except UserError as error:
            lines = map(printable, str(error).split("\n"))
            click.echo("error: " + "\n".join(lines), err=True)
            ctx.exit(error.status)
        except BrokenPipeError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            ctx.exit(1)
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            click.echo(f"error: {place}{error.strerror or error}", err=True)
            ctx.exit(1)


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="botbook")
def cli() -> None:
    """Write a bot's rules once; get its engine, reference site and cheat sheets."""


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def main() -> None:
    # Compiling makes many small objects and few cycles; collecting them less often saves a fifth.
    gc.set_threshold(5_000_000, 20, 20)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    keep_between_commands()
    cli(prog_name="botbook")


def script() -> None:
    """`main` as a process. Freeing those objects one by one would add a tenth to a `check`."""
    try:
        main()
    except SystemExit as leaving:
        with suppress(OSError, ValueError):  # `lsp` closes its output
            sys.stdout.flush()
            sys.stderr.flush()
            os._exit(int(leaving.code or 0))
        raise
