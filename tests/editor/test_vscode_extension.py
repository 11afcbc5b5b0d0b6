"""The extension packages with all that its manifest names."""

import json
import subprocess
from zipfile import ZipFile

from support.node import needs_node
from support.projects import ROOT


@needs_node
def test_one_command_packages_it():
    subprocess.run(["make", "vscode"], cwd=ROOT, check=True, capture_output=True)
    with ZipFile(ROOT / "dist/botbook.vsix") as packed:
        manifest = json.loads(packed.read("extension/package.json"))
        (grammar,), (language,) = (manifest["contributes"][x] for x in ("grammars", "languages"))
        shipped = packed.read(f"extension/{grammar['path']}")
        needed = [manifest["main"], language["configuration"]]
        needed += [f"node_modules/{each}/package.json" for each in manifest["dependencies"]]
        assert {f"extension/{each}" for each in needed} <= set(packed.namelist())
    assert shipped == (ROOT / "grammar/botbook.tmLanguage.json").read_bytes()
    assert json.loads(shipped)["scopeName"] == grammar["scopeName"]
