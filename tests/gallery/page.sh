#!/usr/bin/env bash
# The site, in a real browser and from plain files.
# shellcheck source=tests/gallery/common.sh
source "$(dirname "$0")/common.sh"

need_browser
unset TERRAC_LEAFLET
scenario 03_Cave "name=$(printf 'Cave%.0s' {1..30})" map_generation=lua
gallery -q --addon Trek -o 'my site'

testing 'the site needs no network'
expect_exit 1 grep -rE --include='*.html' "[\"'(]//[a-z]|https?:" 'my site'

testing 'the site in Chromium'
drive_browser "$TOP_SOURCE/tests/gallery/page.py"
