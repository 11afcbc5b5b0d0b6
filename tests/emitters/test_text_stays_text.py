import html
import re
import subprocess
import sys

from pypdf import PdfReader

from support.projects import GAME_YAML, files_of, run, write_project

ODD = 'a|b <b>x</b> {{ y }} {% z %} # *s* _u_ """ \\ $m$ `c` [l](k) @v &amp; ]'
QUOTED = ODD.replace("\\", "\\\\").replace('"', '\\"')
RULES = f"""
kind thing "thing": one "{QUOTED}", other
action act "say {QUOTED} to {{thing}}" of thing
rule r "Do {QUOTED}":
  source book "{QUOTED}"
  assumed "{QUOTED}"
  act one
"""


def test_users_text_stays_text_in_python_html_pdf_and_diff(tmp_path):
    titled = GAME_YAML.replace("title: Test", f"title: '{ODD}'\ncredits: '{ODD}'")
    old = write_project(tmp_path / "old", files_of(RULES.replace("Do ", "Did "), titled))
    new = write_project(tmp_path / "new", files_of(RULES, titled))
    assert run(new, "build").returncode == 0

    script = "import bot; print(bot.run('r').trace[-1]['sentence'])"
    said = subprocess.run(
        [sys.executable, "-c", script], cwd=new / "generated", capture_output=True, text=True
    )
    assert said.stdout == f"Say {ODD} to {ODD}.\n"

    for path in (new / "site/_build").rglob("*.html"):
        assert "<b>x</b>" not in path.read_text("utf-8"), path
    page = (new / "site/_build/reference/bot/phase-turn.html").read_text("utf-8")
    text = html.unescape(re.sub(r"<[^>]*>", "", page[page.index("<article") :]))
    assert f"Do {ODD}" in text and f"Say {ODD} to {ODD}." in text

    printed = PdfReader(new / "site/_build/sheets/bot-a4.pdf").pages[0].extract_text()
    assert "".join(f"Say {ODD}".split()) in "".join(printed.split())

    assert f'now: phrase "Do {ODD}"' in run(new, "diff", old).stdout
    markdown = run(new, "diff", old, "--format", "markdown").stdout
    assert r"a\|b &lt;b&gt;x&lt;/b&gt; \{\{ y \}\} \{% z %\} \# \*s\* \_u\_" in markdown
