"""A small editor that talks to `terrac lsp`. In a text, "¦" marks the cursor."""
import json
import re
import subprocess
import unittest
from pathlib import Path


def frame(body):
    body = body if isinstance(body, bytes) else json.dumps({"jsonrpc": "2.0", **body}, ensure_ascii=False).encode()
    return b"Content-Length: %d\r\n\r\n%s" % (len(body), body)


def uri(path):
    return Path(path).absolute().as_uri()


def offset(text, position):
    """Of a position, which counts in UTF-16's units."""
    lines = re.findall(r"[^\r\n]*(?:\r\n|\r|\n|$)", text)
    start = lines[position["line"]].encode("utf-16-le")[: 2 * position["character"]].decode("utf-16-le")
    return sum(map(len, lines[: position["line"]])) + len(start)


def covered(text, span):
    return text[offset(text, span["start"]) : offset(text, span["end"])]


def edited(text, edit):
    return text[: offset(text, edit["range"]["start"])] + edit["newText"] + text[offset(text, edit["range"]["end"]) :]


class Editor:
    def __init__(self, *options, start=None, environment=None):
        self.process = subprocess.Popen(["terrac", "lsp", *options], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                                        stderr=subprocess.PIPE, env=environment)
        self.count, self.texts, self.published, self.others = 0, {}, {}, []
        if start is not False:
            self.capabilities = self.request("initialize", start or {"capabilities": {}})["result"]["capabilities"]
            self.notify("initialized", {})

    def write(self, data):
        self.process.stdin.write(data)
        self.process.stdin.flush()

    def notify(self, method, params):
        self.write(frame({"method": method, "params": params}))

    def receive(self):
        header = self.process.stdout.readline()
        assert header, self.process.stderr.read().decode()
        assert self.process.stdout.readline() == b"\r\n"
        message = json.loads(self.process.stdout.read(int(re.fullmatch(rb"Content-Length: (\d+)\r\n", header)[1])))
        if message.get("method") == "textDocument/publishDiagnostics":
            self.published[message["params"]["uri"]] = message["params"]
        elif "method" in message:
            self.others.append(message)
        return message

    def reply(self):
        while "method" in (message := self.receive()):
            pass
        return message

    def request(self, method, params):
        self.count += 1
        self.write(frame({"id": self.count, "method": method, "params": params}))
        reply = self.reply()
        assert reply["id"] == self.count, reply
        return reply

    def type(self, path, text=None):
        """Opens the file, or replaces its text, without waiting."""
        text = Path(path).read_text() if text is None else text
        self.count += 1
        document = {"uri": uri(path), "version": self.count}
        if path in self.texts:
            self.notify("textDocument/didChange", {"textDocument": document, "contentChanges": [{"text": text}]})
        else:
            self.notify("textDocument/didOpen", {"textDocument": {**document, "languageId": "wml", "text": text}})
        self.texts[path] = text
        return self.count

    def close(self, path):
        del self.texts[path]
        self.notify("textDocument/didClose", {"textDocument": {"uri": uri(path)}})

    def fixes(self, path, span):
        """This also waits for every check."""
        return self.request("textDocument/codeAction", {"textDocument": {"uri": uri(path)}, "range": span,
                                                        "context": {"diagnostics": []}})["result"]

    def findings(self, path):
        self.fixes(path, {"start": {"line": 0, "character": 0}, "end": {"line": 0, "character": 0}})
        return self.published.get(uri(path), {"diagnostics": []})["diagnostics"]

    def check(self, path, text=None):
        version = self.type(path, text)
        findings = self.findings(path)
        assert self.published[uri(path)]["version"] == version
        return findings

    def ask(self, question, path, marked):
        before, after = marked.split("¦")
        if self.texts.get(path) != before + after:
            self.type(path, before + after)
        lines = before.split("\n")
        position = {"line": len(lines) - 1, "character": len(lines[-1].encode("utf-16-le")) // 2}
        params = {"textDocument": {"uri": uri(path)}, "position": position}
        return self.request(f"textDocument/{question}", params)["result"]

    def end(self):
        """Gives the exit status and what went to standard error."""
        _, errors = self.process.communicate()
        return self.process.returncode, errors.decode()

    def quit(self):
        assert self.request("shutdown", None)["result"] is None
        self.notify("exit", None)
        ending = self.end()
        assert ending == (0, ""), ending


class Case(unittest.TestCase):
    maxDiff = None

    def start(self, *options, **settings):
        editor = Editor(*options, **settings)
        self.addCleanup(editor.quit)
        return editor
