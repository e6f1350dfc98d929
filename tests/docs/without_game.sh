#!/usr/bin/env bash
# The manual's commands do what it shows, and its links lead somewhere.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/docs/pages.bash
source "$TOP_SOURCE/tests/docs/pages.bash"

run_pages -L

testing 'links lead to a file and a heading, and the index has every page'
/usr/bin/python3 "$TOP_SOURCE/tests/docs/links.py" "$TOP_SOURCE"
