"""terrac lsp on an add-on with one terrain, from the editor's side of the pipe"""
import json
import os
import statistics
import subprocess
import time
from pathlib import Path
from typing import Any

from measure import print_row, within_row
from setting import Bench

Message = dict[str, Any]
RULES = """[terrain_type]
    id=moss
    name=Moss
    string=Zm
    aliasof=Gt
    symbol_image=moor/moss
[/terrain_type]
{NEW:BASE Zm moor/moss}
{NEW:TRANSITION Zm (!,Zm) -%d moor/moss}
"""
MAIN = """[binary_path]
    path=data/add-ons/Moor
[/binary_path]
#ifndef TITLE_SCREEN
{~add-ons/Moor/terrain.cfg}
#endif
"""


class Editor:
    def __init__(self, bench: Bench) -> None:
        self.server = subprocess.Popen(bench.terrac("lsp"), stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.document = {"uri": Path("Moor/terrain.cfg").resolve().as_uri()}

    def send(self, method: str, params: Message, **more: int) -> None:
        assert self.server.stdin
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}).encode()
        self.server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.server.stdin.flush()

    def receive(self) -> Message:
        assert self.server.stdout
        length = int(self.server.stdout.readline().split()[1])
        message: Message = json.loads(self.server.stdout.read(length + 2))
        return message

    def change(self, text: str, version: int) -> None:
        self.send("textDocument/didChange",
                  {"textDocument": {**self.document, "version": version}, "contentChanges": [{"text": text}]})

    def findings(self, version: int) -> list[Message]:
        while (params := self.receive().get("params", {})).get("version") != version:
            pass
        return list(params["diagnostics"])

    def ask(self, method: str, params: Message) -> Any:
        self.send(method, params, id=1)
        while "id" not in (message := self.receive()):
            pass
        return message["result"]


def write_addon(bench: Bench) -> None:
    Path("Moor/images/terrain/moor").mkdir(parents=True)
    Path("Moor/_main.cfg").write_text(MAIN)
    Path("Moor/terrain.cfg").write_text(RULES % 200)
    for suffix in ["", "-n", "-ne", "-se", "-s", "-sw", "-nw"]:
        subprocess.run(bench.terrac("image", "-q", "--game", f"terrain/grass/green{suffix}.png", "-o", "tile.png"),
                       check=True)
        os.rename("tile.png", f"Moor/images/terrain/moor/moss{suffix}.png")


def run(bench: Bench) -> None:
    write_addon(bench)
    editor = Editor(bench)
    editor.ask("initialize", {"capabilities": {}})
    editor.send("textDocument/didOpen", {"textDocument": {**editor.document, "version": 0, "text": RULES % 200}})
    editor.findings(0)
    checks, completions = [], []
    for version in range(1, 43, 2):
        # The text loads, so every check runs.
        start = time.perf_counter()
        editor.change(RULES % (200 + version) + "{NEW:OVERLAY Zm moor/fern}", version)
        assert "missing-image" in [finding["code"] for finding in editor.findings(version)]
        middle = time.perf_counter()
        editor.change(RULES % 200 + "{NEW:OVERLAY Zm ", version + 1)
        place = {"textDocument": editor.document, "position": {"line": RULES.count("\n"), "character": 16}}
        assert editor.ask("textDocument/completion", place)["items"]
        checks.append((middle - start) * 1000)
        completions.append((time.perf_counter() - middle) * 1000)
        editor.ask("textDocument/codeAction", {"textDocument": editor.document,
                                               "range": {"start": place["position"], "end": place["position"]}})
    editor.ask("shutdown", {})
    editor.server.communicate()
    within_row("from a keystroke to its findings", statistics.median(checks), bench.screenshot_ms, 0.05)
    print_row("from a keystroke to all image stems", statistics.median(completions))
