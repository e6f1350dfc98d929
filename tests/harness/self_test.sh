#!/usr/bin/env bash
# The harness fails each script that it should, and says why. This test does not source the harness,
# so a fault there cannot make it pass.
set -eu
tests=$(realpath "$(dirname "$0")/..")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/tmp"
count=0 wrong=0

# try STATUS TEXT SCRIPT
try() {
    local status=0
    printf 'source %q\n%s\n' "$tests/lib.sh" "$3" >"$work/script.sh"
    TMPDIR=$work/tmp bash "$work/script.sh" >"$work/log" 2>&1 </dev/null || status=$?
    count=$((count + 1))
    if [[ $status == "$1" ]] && grep -qF -- "$2" "$work/log"; then return; fi
    printf 'FAILED: %s\n  wanted exit %s and "%s", and got exit %s and:\n' "$3" "$1" "$2" "$status"
    cat "$work/log"
    wrong=$((wrong + 1))
}

while read -r line; do
    [[ $line == [0-9]* ]] || continue
    rest=${line#* :: }
    try "${line%% :: *}" "${rest%% :: *}" "${rest#* :: }"
done <"$tests/harness/scripts.txt"

# A test checks only its own text, so the files that tests source are checked here.
try 0 checked "refuse_blind_lines \"\$TOP_SOURCE\"/tests/{lib.sh,*/*.sh,docs/*.bash}; echo checked"

# Tests start with #!, and the files that they source do not.
while read -r script; do
    grep -qE '^ *(testing|run_pages) ' "$script" && continue
    echo "FAILED: $script names no case"
    wrong=$((wrong + 1))
done < <(grep -l '^#!' "$tests"/*/*.sh | grep -v self_test)

rmdir "$work/tmp" # Every scratch folder is gone.
echo "$wrong of $count scripts were misjudged"
((count > 50 && wrong == 0))
