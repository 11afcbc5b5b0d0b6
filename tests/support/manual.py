"""Follows a page of the manual as a reader would: writes its files and runs its commands."""

import re
import shlex
import subprocess

from support.projects import GIT_ENV, ROOT, run

_BLOCK = re.compile(r'^```(\w+)(?: title="([^"]+)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)


def blocks(page):
    return _BLOCK.findall((ROOT / page).read_text("utf-8"))


def follow(page, folder):
    """Yields each command with the output that the page shows and the output that it gave."""
    for language, path, text in blocks(f"site/docs/manual/{page}"):
        if language == "diff":
            old, new = (
                "".join(x[1:] for x in text.splitlines(True) if x[0] == sign) for sign in "-+"
            )
            content = (folder / path).read_text("utf-8")
            assert content.count(old) == 1
            (folder / path).write_text(content.replace(old, new), "utf-8")
        elif path:
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_text(text, "utf-8")
        elif language == "console":
            for step in re.split(r"^\$ ", text, flags=re.MULTILINE)[1:]:
                command, _, shown = step.partition("\n")
                words = shlex.split(command)
                if words[0] == "cd":
                    folder = folder / words[1]
                elif words[0] == "botbook":
                    done = run(folder, *words[1:])
                    assert done.returncode == 0, done.stdout + done.stderr
                    yield command, shown, done.stdout
                else:
                    subprocess.run(words, cwd=folder, env=GIT_ENV, check=True)
