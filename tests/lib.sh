# shellcheck shell=bash
# Sourced by each shell test. It moves to an empty scratch folder, with its own cache and with the
# built programs on PATH. By hand: TOP_BUILD=$PWD/build bash tests/AREA/NAME.sh
set -euo pipefail

TOP_SOURCE=${TOP_SOURCE:-$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)}
TOP_BUILD=${TOP_BUILD:-$TOP_SOURCE/build}
GAME=${TERRAC_GAME:-/usr/share/games/wesnoth/1.16}
SCRATCH=$(mktemp -d)
export PATH="$TOP_BUILD:$PATH" XDG_CACHE_HOME="$SCRATCH/.cache" LC_ALL=C
# A sanitizer's finding must not pass for a refusal of bad input, which also exits with 1.
# Older sanitizers misread the thread-local data of a library that is loaded late, such as libjpeg.
export ASAN_OPTIONS=exitcode=98:intercept_tls_get_addr=0 UBSAN_OPTIONS=exitcode=98:print_stacktrace=1
trap 'chmod -R u+rwX "$SCRATCH"; rm -rf "$SCRATCH"' EXIT
trap 'echo "FAILED at ${BASH_SOURCE[0]}:$LINENO: $BASH_COMMAND" >&2' ERR
cd "$SCRATCH"

fail() {
    echo "FAILED at line ${BASH_LINENO[-2]}: $*" >&2
    exit 1
}

skip() {
    echo "SKIPPED: $*" >&2
    exit 77
}

need_game() {
    [[ -f $GAME/data/_main.cfg ]] || skip "Wesnoth 1.16 is not installed"
}

need_program() {
    command -v "$1" >/dev/null || skip "$1 is not installed"
}

# expect_exit STATUS COMMAND...: leaves what it printed in the files `out` and `err`.
expect_exit() {
    local wanted=$1 status=0
    shift
    "$@" >out 2>err || status=$?
    [[ $status == "$wanted" ]] || fail "exit $status, not $wanted, from: $*"$'\n'"$(head -n 40 err)"
}

# expect_error TEXT COMMAND...: it exits with 1, and its message holds TEXT.
expect_error() {
    local text=$1
    shift
    expect_exit 1 "$@"
    expect_in err "$text"
}

expect_in() {
    grep -qF -- "$2" "$1" || fail "'$2' is not in $1:"$'\n'"$(head -n 40 "$1")"
}

expect_not_in() {
    [[ -f $1 ]] || fail "$1 is missing"
    if grep -qF -- "$2" "$1"; then fail "'$2' is in $1:"$'\n'"$(grep -F -- "$2" "$1" | head)"; fi
}

expect_equal() {
    [[ $1 == "$2" ]] || fail "got '$1', not '$2'"
}

# digest PICTURE: WIDTHxHEIGHT, a tab and the SHA-256 of its RGB bytes, decoded by Pillow.
digest() {
    "$TOP_SOURCE/tests/support/digest.py" "$@"
}

expect_same_pixels() {
    local digests
    digests=$(digest "$1" "$2")
    [[ ${digests%$'\n'*} == "${digests#*$'\n'}" ]] || fail "$1 and $2 differ"
}

# game_screenshot MAP OUT.png [ADDON_FOLDER...]: the real game's picture.
game_screenshot() {
    "$TOP_SOURCE/tests/support/game-screenshot" "$@"
}

# flat_png PATH RRGGBB [WIDTH HEIGHT]: an image of one colour, a hex's size by default.
flat_png() {
    mkdir -p "$(dirname "$1")"
    /usr/bin/python3 -c 'import sys; from PIL import Image
Image.new("RGBA", (int(sys.argv[3]), int(sys.argv[4])), "#" + sys.argv[2]).save(sys.argv[1], "PNG")' \
        "$1" "$2" "${3:-72}" "${4:-72}"
}

# colour_at PICTURE X Y: prints rrggbb.
colour_at() {
    /usr/bin/python3 -c 'import sys; from PIL import Image
print("%02x%02x%02x" % Image.open(sys.argv[1]).convert("RGB").getpixel((int(sys.argv[2]), int(sys.argv[3]))))' "$@"
}

# plain_rule IMAGE [KEY=VALUE...]: prints a rule that draws IMAGE on each hex that has no base yet.
plain_rule() {
    printf '%s\n' '[terrain_graphics]' '[tile]' 'x,y=0,0' 'set_no_flag=base' "${@:2}" '[image]' \
        "name=\"$1\"" 'variations=";2"' '[/image]' '[/tile]' '[/terrain_graphics]'
}
