#!/usr/bin/env bash
# The page in Chromium, opened from a file. The native program says what it should show.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

need_browser
export TERRAC_PAGE=${TERRAC_PAGE:-$TOP_BUILD/web/terrac.html} TOP_SOURCE
[[ -f $TERRAC_PAGE ]] || skip 'the page is not built: ./run web makes it'

testing 'the page is under 20 MB'
expect_at_most "$(stat -c %s "$TERRAC_PAGE")" 20000000

testing 'each job, in the bundled art'
drive_browser "$TOP_SOURCE/tests/web/page/run.py" map why rules links files shell

need_game 1.18
testing "the game's folder"
drive_browser "$TOP_SOURCE/tests/web/page/run.py" game
