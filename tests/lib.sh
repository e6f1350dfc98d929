# shellcheck shell=bash
# Sourced by each shell test. It moves to an empty scratch folder, with its own cache and with the
# built programs on PATH. docs/testing.md says how to write a test.
TOP_SOURCE=${TOP_SOURCE:-$(dirname "${BASH_SOURCE[0]}")/..}
TOP_SOURCE=$(cd "$TOP_SOURCE" && pwd)
TOP_BUILD=${TOP_BUILD:-$TOP_SOURCE/build}
GAME_1_16=${GAME_1_16:-/usr/share/games/wesnoth/1.16}
GAME_1_18=${GAME_1_18:-/usr/share/games/wesnoth/1.18}

# shellcheck source=tests/harness/verdict.bash
source "$TOP_SOURCE/tests/harness/verdict.bash"

export PATH="$TOP_BUILD:$PATH" XDG_CACHE_HOME="$SCRATCH/.cache" LC_ALL=C
# A sanitizer's finding must not pass for a refusal of bad input, which also exits with 1.
# Older sanitizers misread the thread-local data of a library that is loaded late, such as libjpeg.
export ASAN_OPTIONS=exitcode=98:intercept_tls_get_addr=0 UBSAN_OPTIONS=exitcode=98:print_stacktrace=1
export TSAN_OPTIONS=exitcode=98:intercept_tls_get_addr=0:halt_on_error=1:suppressions=$TOP_SOURCE/tests/support/races.txt
refuse_blind_lines "$0"
cd "$SCRATCH" || exit

# has_game RELEASE: whether it is installed.
has_game() {
    local folder=GAME_${1/./_}
    [[ -f ${!folder}/data/_main.cfg ]]
}

# need_game [RELEASE]: sets GAME to the folder of that release, or of any that is installed, and
# GAME_RELEASE to its name. From then on, a bare --game and game_screenshot use it.
# shellcheck disable=SC2120 # The release is optional.
need_game() {
    local wanted=${1:-} release folder
    for release in ${wanted:-1.16 1.18}; do
        has_game "$release" || continue
        folder=GAME_${release/./_}
        GAME=${!folder}
        export TERRAC_GAME=$GAME GAME_RELEASE=$release
        return
    done
    skip "Wesnoth${wanted:+ $wanted} is not installed"
}

need_program() {
    command -v "$1" >/dev/null || skip "$1 is not installed"
}

need_browser() {
    need_program chromium
    need_program chromedriver
    /usr/bin/python3 -c 'import selenium' || skip 'python3-selenium is not installed'
    [[ -f /usr/share/javascript/leaflet/leaflet.js ]] || skip 'libjs-leaflet is not installed'
}

# drive_browser SCRIPT.py: runs a script that imports tests/support/browser.py.
drive_browser() {
    PYTHONPATH=$TOP_SOURCE/tests/support timeout 600 /usr/bin/python3 -B "$@"
}

# expect_exit STATUS COMMAND...: leaves what it printed in the files `out` and `err`.
expect_exit() {
    local wanted=$1 status
    shift
    # With `COMMAND || status=$?`, a function would run on past a command that fails.
    set +e
    trap - ERR
    (
        set -e
        ((wanted != 0)) || watch_commands
        "$@"
    ) >out 2>err
    status=$?
    set -e
    watch_commands
    [[ $status == "$wanted" ]] || fail "exit $status, not $wanted, from: $*"$'\n'"$(head -n 40 err)"
}

# expect_error TEXT COMMAND...: it exits with 1, and its message holds TEXT.
expect_error() {
    local text=$1
    shift
    expect_exit 1 "$@"
    expect_in err "$text"
}

# expect_in FILE TEXT
expect_in() {
    # grep finds empty text everywhere, and takes several lines as alternatives.
    [[ -n $2 && $2 != *$'\n'* ]] || fail "expect_in needs one line of text, not '$2'"
    grep -qF -- "$2" "$1" || fail "'$2' is not in $1:"$'\n'"$(head -n 40 "$1")"
}

# expect_not_in FILE TEXT
expect_not_in() {
    [[ -f $1 && -r $1 ]] || fail "$1 is missing"
    if grep -qF -- "$2" "$1"; then fail "'$2' is in $1:"$'\n'"$(grep -m 10 -F -- "$2" "$1")"; fi
}

# expect_equal ACTUAL EXPECTED
expect_equal() {
    (($# == 2)) || fail "expect_equal needs two values, not $#"
    [[ -n $1$2 ]] || fail "both sides are empty; if that is meant, use expect_empty"
    [[ $1 == "$2" ]] || fail "got '$1', not '$2'"
}

# expect_at_most NUMBER LIMIT
expect_at_most() {
    [[ $1 =~ ^[0-9]+$ && $2 =~ ^[0-9]+$ ]] || fail "'$1' and '$2' are not both numbers"
    (($1 <= $2)) || fail "got $1, which is more than $2"
}

# expect_empty FILE...
expect_empty() {
    local file
    for file in "${@:?}"; do
        [[ -f $file ]] || fail "$file is missing"
        [[ ! -s $file ]] || fail "$file is not empty:"$'\n'"$(head -n 40 "$file")"
    done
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
