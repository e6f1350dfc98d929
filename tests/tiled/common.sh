# shellcheck shell=bash
# What the tests of Tiled's maps share.
# shellcheck source=tests/lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/../lib.sh"

HELPERS=$TOP_SOURCE/tests/tiled
# How far the rounding of a stack of translucent tiles may take Tiled, in one channel.
export ROUNDING=16
export QT_QPA_PLATFORM=offscreen XDG_RUNTIME_DIR=$SCRATCH XDG_CONFIG_HOME=$SCRATCH/.config

cat >small.map <<'END'
Gg, Gg, Ww, Ww, Wo, Wo, _off^_usr
Gg, 1 Kh, Ch, Ww^Bw|, Ww, Ds, Dd
Gs^Fp, Ch, Gg^Vh, Re, ford <&"é> Wwf, Hh, Mm
Gs^Fp, Gg, Ss, Re, Ce, 2 Ke, Mm^Xm
Aa, Ai, Ss, Re, Gg, Ce, Hh
END

# expect_same_map MAP OTHER: the same codes and starting positions.
expect_same_map() {
    terrac convert "$1" -o first.map
    terrac convert "$2" -o second.map
    cmp -s first.map second.map || fail "$1 and $2 differ:"$'\n'"$(diff first.map second.map)"
}

# expect_tiled_draws MAP.tmx PICTURE LARGEST_DIFFERENCE [OPTION...]
expect_tiled_draws() {
    local difference
    tmxrasterizer "${@:4}" "$1" tiled.png
    difference=$("$HELPERS/compare.py" tiled.png "$2")
    echo "$1: largest difference $difference"
    ((difference <= $3)) || fail "Tiled's picture of $1 is off by $difference from $2"
}

# expect_blends_to MAP.tmx PICTURE [MS]
expect_blends_to() {
    "$HELPERS/blend.py" "$1" blended.png "${3:-0}"
    expect_same_pixels blended.png "$2"
}

edit() {
    "$HELPERS/edit.py" "$@"
}
