#!/bin/bash
# In a real browser, a click on the contention page gives what explain prints.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/inspect/lake.sh
source "$TOP_SOURCE/tests/inspect/lake.sh"

testing "users' text stays text, in a small page that needs no network"
rules='<img src=x onerror=document.title=1>&".cfg'
mv my.cfg "$rules"
mv lake.map '<b>.map'
printf '%s\n' '[terrain_graphics]' '[tile]' 'x,y,type=0,0,Ww' 'set_flag="</script><h1>"' '[/tile]' \
    '[/terrain_graphics]' >>"$rules"
expect_exit 0 terrac contention --rules "$rules" '<b>.map' -o page.html
expect_in page.html 'img src=x onerror'
expect_not_in page.html '<img'
expect_not_in page.html '<b>.map'
expect_not_in page.html 'http:'
expect_not_in page.html 'https:'
expect_at_most "$(wc -c <page.html)" 100000

testing 'a click gives what explain prints'
need_program chromium
# It clicks near the east corner of 2,2, and ends when the answer comes.
cat >>page.html <<'END'
<script>
const spot = new DOMPoint(149, 180).matrixTransform(map.getScreenCTM());
new MutationObserver(() => console.log('ANSWER ' + encodeURIComponent(answer.textContent) + ' END'))
  .observe(answer, {childList: true});
map.dispatchEvent(new MouseEvent('click', {clientX: spot.x, clientY: spot.y}));
</script>
END
flags=(--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync --user-data-dir="$PWD/profile" --enable-logging=stderr
    '--window-size=1200,800')
((EUID != 0)) || flags+=(--no-sandbox)
timeout 120 chromium "${flags[@]}" "file://$PWD/page.html" >log 2>&1 &
browser=$!
until grep -q 'ANSWER .* END' log || ! kill -0 "$browser" 2>/dev/null; do sleep 0.2; done
kill "$browser" 2>/dev/null || true
wait "$browser" || true
expect_in log ANSWER
/usr/bin/python3 -c 'import re, urllib.parse
print(end=urllib.parse.unquote(re.search(r"ANSWER (\S*) END", open("log").read())[1]))' >shown
expect_exit 0 terrac explain --rules "$rules" '<b>.map' 2,2
expect_in out '</script><h1>'
diff out shown
