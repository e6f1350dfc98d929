#!/usr/bin/env bash
# What is said of macros, and that it is said only of those that reach terrain.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/check/common.sh
source "$TOP_SOURCE/tests/check/common.sh"

# define HEADER LINE...
define() {
    printf '%s\n' "#define $1" "${@:2}" '#enddef'
}

testing 'a macro that is defined twice matters only in a rule, a type or a map'
{
    define SIZE hitpoints=5
    define SIZE hitpoints=6
    define 'UNIT NAME' '#deprecated 1 Old.' '#warning old' '[unit]' '{SIZE}' '[/unit]'
    echo '{UNIT Ada COLOUR=red}'
    echo '{TERRAIN_BASE Gg grass/dry}'
} | given
is_clean --no-cache
printf 'Gg,Gg,Gg\nGg,Gg,Gg\nGg,Gg,Gg\n' >a.map
expect_exit 0 terrac resolve --rules my.cfg a.map
expect_empty err
expect_exit 0 terrac preprocess --rules my.cfg my.cfg
expect_in err "SIZE was already defined"
printf '%s\n' '#define MINE' 'Gs#enddef' '#define MINE' 'Gd#enddef' \
    '{TERRAIN_BASE Gg,{MINE} grass/dry}' '{OVERLAY {MINE} grass/dry}' >my.cfg
finds "macro-redefined my.cfg:3"

testing "a deprecated macro is one finding, at the author's calls"
{
    define 'OLD CODE' '#deprecated 2 1.19.0 Use TERRAIN_BASE' '{TERRAIN_BASE {CODE} grass/dry}'
    printf '%s\n' '{OLD Gg}' '{OLD Gs}'
} | given
finds "deprecated-macro my.cfg:5"
expect_in out "OLD is deprecated, and may be removed in 1.19.0: Use TERRAIN_BASE"
expect_in out "also at my.cfg:6"
expect_exit 0 terrac resolve --rules my.cfg a.map
expect_empty err

testing 'an error about arguments names the parameters'
define 'MOSS CODE STEM' '#arg FLAG' 'base#endarg' '{TERRAIN_BASE {CODE} {STEM}}' >moss.cfg
cat moss.cfg - <<<'{MOSS Gg}' | given
expect_error "as {MOSS CODE STEM [FLAG=]}" terrac check --rules my.cfg
cat moss.cfg - <<<'{MOSS Gg grass/dry FLAGS=moss}' | given
finds "macro-arguments my.cfg:6"
expect_in out "MOSS has no optional parameter FLAGS, only FLAG; did you mean 'FLAG'?"

testing 'a name is suggested only if it is near, and nearer than any other'
given <<<'{TERRAIN_BASE Zs my/oak}'
tile my/elm
finds "missing-image my.cfg:1" "unknown-terrain my.cfg:1" -- --ignore unused-image
expect_not_in out "did you mean"
