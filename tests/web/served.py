"""Run by package.sh: the installed package, imported by a page that a static host serves."""
import base64
import http.server
import threading
from pathlib import Path

from browser import browse

Path("game.html").write_text('<!doctype html><link rel="icon" href="data:,"><canvas></canvas>')
DRAW = """const done = arguments[0];
import('./node_modules/terrac/index.js').then(async ({start}) => {
    const terrac = await start();
    const {map} = terrac.open({map: {seed: 3, width: 12, height: 10}});
    const {data, width, height} = terrac.draw({x: 0, y: 0, width: map.widthPx, height: map.heightPx});
    const canvas = Object.assign(document.querySelector('canvas'), {width, height});
    canvas.getContext('2d').putImageData(new ImageData(data, width), 0, 0);
    return canvas.toDataURL();
}).then(done, error => done(String(error)));"""

with http.server.ThreadingHTTPServer(("127.0.0.1", 0), http.server.SimpleHTTPRequestHandler) as server:
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with browse() as browser:
        browser.driver.get(f"http://127.0.0.1:{server.server_port}/game.html")
        address = browser.driver.execute_async_script(DRAW)
assert address.startswith("data:"), address
Path("canvas.png").write_bytes(base64.b64decode(address.partition(",")[2]))
