#!/usr/bin/env bash
# All of the game's WML, with every campaign installed, gives the game's own canonical text.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
need_game

text_digest() {
    terrac preprocess -q --game "$@" "$GAME/data/_main.cfg" | grep -av '^#textdomain ' | sha256sum | cut -c1-64
}

testing 'without the editor'
expect_equal "$(text_digest -U EDITOR)" a10756ae6a5ff194bc207c41b62f807c24835e97fc8a5159640554a927998666

testing 'with the editor'
expect_equal "$(text_digest)" 62739a9e64449bf162df66f8a5a93bf7100dd37f34f39afeea19f0362b9cefd3
