# shellcheck shell=bash
# For the tests of what only Windows does. `./run windows test` runs them, and sets UNPACKED.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
[[ ${UNPACKED:-} ]] || skip 'this is run by ./run windows test'

# windows_path PATH: as a user of Windows would type it. Wine's drive Z: is the root.
windows_path() {
    local path
    path=Z:$(realpath -m "$1")
    echo "${path//\//\\}"
}

# write_map PATH [CODE]
write_map() {
    mkdir -p "$(dirname "$1")"
    printf 'Gg, Gg, Gg\nGg, %s, Gg\nGg, Gg, Gg\n' "${2:-Gg}" >"$1"
}

# write_addon FOLDER RRGGBB: it paints every hex in that colour.
write_addon() {
    flat_png "$1/images/terrain/own.png" "$2"
    plain_rule own.png >"$1/rules.cfg"
    printf '[binary_path]\npath=data/add-ons/%s\n[/binary_path]\n{./rules.cfg}\n' "$(basename "$1")" >"$1/_main.cfg"
}

# launch [--desktop] [NAME=VALUE...] PROGRAM [ARGUMENT...]: Wine sets the variables of Windows itself, so
# only a Windows program can change them.
launch() {
    wine "$TOP_BUILD/launch.exe" "$@"
}
