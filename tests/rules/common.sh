# shellcheck shell=bash
# For the tests of loading: a home of their own, a small map, and a game of a few lines.
# shellcheck source=tests/lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/../lib.sh"

export HOME=$PWD/home
unset XDG_DATA_HOME TERRAC_GAME USERPROFILE
mkdir "$HOME"
printf 'Gg,Gg,Gg\nGg,Gg,Gg\nGg,Gg,Gg\n' >a.map
flat_png grey.png 646464

# put FILE LINE...: writes the file, and makes its folder.
put() {
    mkdir -p "$(dirname "$1")"
    printf '%s\n' "${@:2}" >"$1"
}

# put_image FILE...
put_image() {
    local file
    for file in "$@"; do
        mkdir -p "$(dirname "$file")"
        cp "$SCRATCH/grey.png" "$file"
    done
}

# binary_path NAME: prints the tag that makes an add-on's images/ searched.
binary_path() {
    printf '%s\n' '[binary_path]' "path=data/add-ons/$1" '[/binary_path]'
}

# layer IMAGE: prints a rule that draws IMAGE on every hex.
layer() {
    printf '%s\n' '[terrain_graphics]' '[tile]' 'x,y=0,0' '[image]' "name=$1.png" '[/image]' \
        '[/tile]' '[/terrain_graphics]'
}

# make_addon FOLDER NAME IMAGE [LINE...]: an add-on that draws IMAGE.
make_addon() {
    put "$1/_main.cfg" "$(binary_path "$2")" "$(layer "$3")" "${@:4}"
    put_image "$1/images/terrain/$3.png"
}

# make_game FOLDER RELEASE
make_game() {
    put "$1/data/_main.cfg" "$(layer "game-$2")"
    put_image "$1/images/terrain/game-$2.png"
    [[ $2 == 1.16 ]] || : >"$1/data/achievements.cfg"
}

# expect_layers 'IMAGE...' ARGUMENT...: what `resolve` draws on the first hex, from the bottom.
expect_layers() {
    expect_exit 0 terrac resolve "${@:2}"
    expect_equal "$(awk '/^[0-9]+,[0-9]+ /{on = $1 == "1,1"; next}
        on && $1 != "flags" {gsub(/terrain\/|\.png/, "", $2); printf "%s ", $2}' out)" "$1 "
}

# expect_listed 'PYTHON EXPRESSION OF item' 'VALUE...' ARGUMENT...: what `list` gives as JSON.
expect_listed() {
    expect_exit 0 terrac list --json "${@:3}"
    expect_equal "$(/usr/bin/python3 -c "import json
print(*($1 for item in json.load(open('out'))['items']))")" "$2"
}
