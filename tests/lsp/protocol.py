import unittest
from pathlib import Path

from client import Case, Editor, frame, uri

FILE = "Moor/terrain.cfg"
PLACE = {"textDocument": {"uri": uri(FILE)}, "position": {"line": 12, "character": 3}}


class Protocol(Case):
    def test_the_order_of_its_life(self):
        editor = Editor("--bundle", "--stdio", start=False)
        self.assertEqual(editor.request("textDocument/hover", PLACE)["error"]["code"], -32002)
        editor.type(FILE)
        self.assertIn("hoverProvider", editor.request("initialize", {})["result"]["capabilities"])
        self.assertEqual(editor.request("initialize", {})["error"]["code"], -32600)
        self.assertIsNone(editor.request("textDocument/hover", PLACE)["result"])
        editor.request("shutdown", None)
        self.assertEqual(editor.request("textDocument/hover", PLACE)["error"]["code"], -32600)
        editor.notify("exit", None)
        self.assertEqual(editor.end(), (0, ""))

    def test_an_end_without_shutdown_fails(self):
        for last in b"", frame({"method": "exit"}), b"Content-Length: 100\r\n\r\n{", b"Content-Len":
            editor = Editor("--bundle")
            editor.type(FILE)
            editor.write(last)
            status, errors = editor.end()
            self.assertEqual(status, 1)
            self.assertIn("[bad-protocol]", errors)

    def test_bad_messages_are_refused_and_the_next_is_served(self):
        editor = self.start("--bundle")
        editor.type(FILE)
        hover = {"id": "x", "method": "textDocument/hover"}
        for data, code in [
            (frame(b"{nonsense"), -32700), (frame(b""), -32700), (frame(b"{} {}"), -32700),
            (frame(b"\xff\xfe\0"), -32700), (frame(b"[" * 100000), -32700),
            (b"Content-Type: text\r\n\r\n", -32700), (b"Content-Length: -4\r\n\r\n", -32700),
            (b"Content-Length: 3\r\n\r\n" + b'{"a": "%s"}' % (b"x" * 200000), -32700),
            (b"Content-Length: %d\r\n\r\n{}" % (128 * 2**20 + 1), -32600),
            (frame(b"[]"), -32600), (frame(b"7"), -32600), (frame({"id": 1, "method": 5}), -32600),
            (frame({**hover, "id": {}, "params": PLACE}), -32600), (frame({**hover, "id": 1e300}), -32600),
            (frame({"id": 1, "method": "textDocument/rename"}), -32601),
            (frame(hover), -32602), (frame({**hover, "params": [1]}), -32602),
            (frame({**hover, "params": {**PLACE, "position": {"line": -1, "character": 0}}}), -32602),
            (frame({**hover, "params": {**PLACE, "position": {"line": "1", "character": 0.5}}}), -32602),
        ]:
            with self.subTest(data[:60]):
                editor.write(data)
                self.assertEqual(editor.reply()["error"]["code"], code)
                self.assertIn("MOOR_GROUND", editor.request("textDocument/hover", PLACE)["result"]["contents"]["value"])

    def test_what_needs_no_reply_gets_none(self):
        editor = self.start("--bundle")
        for name in "untitled:1", "file://elsewhere/a.cfg", uri("no/folder.cfg"), uri("a.txt"), uri("a") + "%00.cfg", 5:
            editor.notify("textDocument/didOpen", {"textDocument": {"uri": name, "text": "{"}})
        for method in "textDocument/didChange", "textDocument/didClose", "textDocument/didOpen", "$/cancelRequest":
            for params in None, [], {"textDocument": PLACE["textDocument"], "contentChanges": [{"text": "{"}]}:
                editor.notify(method, params)
        editor.write(frame({"id": "watch", "result": None}))
        self.assertEqual(editor.findings(FILE), [])
        self.assertEqual((editor.published, editor.others), ({}, []))

    def test_frames_may_come_in_any_pieces(self):
        editor = self.start("--bundle")
        body = b'{"id": "\\u00e9\\"", "method": "none"}'
        for byte in b"content-length:%d\nContent-Type: a; charset=utf-8\n\n%s" % (len(body), body):
            editor.write(bytes([byte]))
        self.assertEqual(editor.reply()["id"], 'é"')
        editor.write(frame({"id": 2**53, "method": "a"}) + frame({"id": 0, "method": "b"}))
        self.assertEqual([editor.reply()["id"], editor.reply()["id"]], [2**53, 0])

    def test_changes_of_a_range_and_places_past_the_end(self):
        editor = self.start("--bundle")
        editor.check(FILE, "#🌲é\n" + Path(FILE).read_text())

        def change(line, first, last, text):
            return {"text": text, "range": {"start": {"line": line, "character": first},
                                            "end": {"line": line, "character": last}}}
        editor.notify("textDocument/didChange", {
            "textDocument": {"uri": uri(FILE), "version": 99},
            "contentChanges": [change(0, 3, 4, "\n{ABC}"), change(1, 2, 3, "X"), change(10**9, 5, 0, "#")]})
        self.assertTrue(editor.findings(FILE)[0]["message"].startswith("AXC is neither"))
        self.assertEqual(editor.published[uri(FILE)]["version"], 99)
        far = {**PLACE, "position": {"line": 2**40, "character": 2**40}}
        self.assertIsNone(editor.request("textDocument/hover", far)["result"])

    def test_it_asks_for_files_to_be_watched_only_where_that_can_be_done(self):
        watching = {"capabilities": {"workspace": {"didChangeWatchedFiles": {"dynamicRegistration": True}}}}
        editor = self.start("--bundle", start=watching)
        self.assertEqual(editor.receive()["params"]["registrations"][0]["method"], "workspace/didChangeWatchedFiles")

    def test_a_missing_game_is_told_once(self):
        editor = self.start("--game=nowhere")
        editor.check(FILE)
        editor.check(FILE)
        self.assertIsNone(editor.request("textDocument/hover", PLACE)["result"])
        [message] = editor.others
        self.assertIn("cannot find Wesnoth", message["params"]["message"])

    def test_the_limit_on_open_files(self):
        editor = self.start("--bare")
        for number in range(1001):
            editor.type(f"Moor/{number}.mask", "")
            if number % 50 == 0:
                editor.findings(FILE)
        editor.findings(FILE)
        self.assertEqual(["1000.mask" in message["params"]["message"] for message in editor.others], [True])


unittest.main()
