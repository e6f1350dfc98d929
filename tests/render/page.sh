#!/usr/bin/env bash
# The pyramid's page, in a real browser and from plain files.
# shellcheck source=tests/render/common.sh
source "$(dirname "$0")/common.sh"

need_program chromium
[[ -f /usr/share/javascript/leaflet/leaflet.js ]] || skip 'libjs-leaflet is not installed'

browse() {
    local flags=(--headless --disable-gpu --disable-quic --no-first-run --disable-sync
        --disable-background-networking --disable-component-update '--window-size=800,700'
        --virtual-time-budget=5000 --user-data-dir="$(mktemp -d -p "$PWD")")
    ((EUID)) || flags+=(--no-sandbox)
    timeout 120 chromium "${flags[@]}" "$@" 2>browser.log || fail "$(cat browser.log)"
}

map_of 22 14 Gg Ww Bb Ff Hh Sp >wide.map
render wide.map --coords --pyramid site
render wide.map --coords -o full.png
render wide.map --coords --scale 1/2 -o half.png
expect_equal "$(size_of full.png)" 1152x972

testing 'the page opens on the deepest level that fits the window'
browse --screenshot=opened.png "file://$PWD/site/index.html"
pictures shows-middle opened.png half.png 288 243

testing 'the address chooses the level and the place'
browse --screenshot=zoomed.png "file://$PWD/site/index.html#3/500/450"
pictures shows-middle zoomed.png full.png 500 450

testing 'the page needs no network'
expect_exit 1 grep -E '//[a-z]|https?:' site/index.html
