#!/usr/bin/env bash
# The pages of the manual that use the game do what they show.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/docs/pages.bash
source "$TOP_SOURCE/tests/docs/pages.bash"
need_game 1.18

run_pages -l
