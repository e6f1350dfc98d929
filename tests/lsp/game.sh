#!/usr/bin/env bash
# shellcheck source=tests/lsp/common.sh
source "$(dirname "$0")/common.sh"
need_game 1.16
need_game 1.18
export GAME_1_16 GAME_1_18

testing 'the game is found from the file, and its files are reached'
run_cases game
