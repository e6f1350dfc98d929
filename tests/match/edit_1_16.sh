#!/usr/bin/env bash
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
need_game 1.16

testing 'after each random edit under the rules of 1.16, a scene equals a new one'
EDITED_GAME=$GAME "$TOP_BUILD/tests/match/edit_test"
