#!/usr/bin/env bash
# The man page and the completions have every command, option and choice that --help lists.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

terrac describe man | sed -e 's/\\f[BIR]//g' -e 's/\\-/-/g' >page
terrac describe zsh >completion.zsh
terrac describe bash >completion.bash
# shellcheck source=/dev/null
source completion.bash

# completed WORD...: what bash offers for the last word.
completed() {
    COMP_WORDS=(terrac "$@") COMP_CWORD=$#
    _terrac
    echo "${COMPREPLY[*]}"
}

# Keeps the options of its input, sorted, on one line.
options() {
    grep -oP '(?<![\w=|-])--?[A-Za-z][a-z-]*' | sort | xargs
}

terrac --help | awk '/^Commands:/ {on = 1; next} /^$/ {on = 0} on {print $1}' >commands
expect_equal "$(completed '')" "--help --version $(xargs <commands)"
while read -r command; do
    testing "$command and its options"
    terrac "$command" --help | grep -oP '^  \K(-., )?--\S+( \S+)?' >helped
    wanted=$(options <helped)

    expect_in page ".SS terrac $command "
    awk -v own="^.SS terrac $command " '/^\.S[HS] / {on = $0 ~ own || /EVERY COMMAND/}
        on && last == ".TP"; {last = $0}' page >in_man
    expect_equal "$(options <in_man)" "$wanted"

    expect_equal "$(completed "$command" - | options)" "$wanted"

    expect_in completion.zsh "\"$command:"
    sed -n "/^$command)/,/;;/p" completion.zsh >in_zsh
    expect_equal "$(grep -oP '^ +"\*?\K[^[=]+' in_zsh | options)" "$wanted"

    # Only an option that is marked as a path gets files, and the same mark guards the user's files.
    grep -oP -- '--[a-z-]+(?=( |\[=)(FILE|DIR|OUT|STEM))' helped >with_paths
    while read -r name; do
        grep -qE -- "$name(=-)?\[.*:_files" in_zsh || fail "$name is not marked as a path"
    done <with_paths

    while read -r name value; do
        [[ $value == *'|'* ]] || continue
        expect_equal "$(completed "$command" "$name" '')" "${value//|/ }"
        expect_in in_zsh "(${value//|/ })"
    done <helped
done <commands

testing 'a part of a word is completed, and so is a first operand'
expect_equal "$(completed exp)" explain
expect_equal "$(completed list sc)" scenarios
expect_equal "$(completed describe z)" zsh

testing "the man page has each of terrac's own variables"
grep -rhoP --include='*.c' '"\KTERRAC_[A-Z_]+(?=")' "$TOP_SOURCE/src" | sort -u >variables
expect_in variables TERRAC_GAME
while read -r variable; do
    expect_in page ".B $variable"
done <variables
