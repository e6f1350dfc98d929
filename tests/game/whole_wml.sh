#!/usr/bin/env bash
# All of the game's WML, with every campaign installed, gives the game's own canonical text.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/game/common.sh
source "$TOP_SOURCE/tests/game/common.sh"

declare -A without_editor=(
    [1.16]=a10756ae6a5ff194bc207c41b62f807c24835e97fc8a5159640554a927998666
    [1.18]=1b409e5f43b4774c325548f015e48cb5aa429ef20de989f9faf0f787278cdd3a
)
declare -A with_editor=(
    [1.16]=62739a9e64449bf162df66f8a5a93bf7100dd37f34f39afeea19f0362b9cefd3
    [1.18]=8df04743e447d502067493920d13983ff7c82f1767f6cb06bfad3bb3332dfb83
)

text_digest() {
    terrac preprocess -q --game "$@" "$GAME/data/_main.cfg" | grep -av '^#textdomain ' | sha256sum | cut -c1-64
}

compare_text() {
    testing "$GAME_RELEASE without the editor"
    expect_equal "$(text_digest -U EDITOR)" "${without_editor[$GAME_RELEASE]}"

    testing "$GAME_RELEASE with the editor"
    expect_equal "$(text_digest)" "${with_editor[$GAME_RELEASE]}"
}

for_each_game compare_text
