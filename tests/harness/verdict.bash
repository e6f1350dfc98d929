# shellcheck shell=bash
# Decides whether a shell test passes. `set -e` alone is not enough: it never sees the status of a
# substitution that is an argument, as in `expect_equal "$(a)" "$(b)"`. So a command that fails, in
# whichever subshell, writes to one file, and the test fails at its next case or its end if that file
# holds anything. The report comes from that file too, so no redirection can hide it.
set -Eeuo pipefail
shopt -s inherit_errexit

SCRATCH=$(mktemp -d)
FAILURES=$(mktemp)
CASE='setting up'

# testing NAME: starts a case, which lasts until the next one.
testing() {
    [[ ! -s $FAILURES ]] || exit 1
    CASE=$1
    echo "Testing: $CASE"
}

fail() {
    record_failure "$*"
    exit 1
}

skip() {
    echo "SKIPPED: $*" >&2
    exit 77
}

record_failure() {
    local frame
    {
        printf 'FAILED: %s\n  %s\n' "$CASE" "$1"
        for ((frame = 2; frame < ${#BASH_SOURCE[@]}; frame++)); do
            echo "  at ${BASH_SOURCE[frame]}:${BASH_LINENO[frame - 1]}"
        done
    } >>"$FAILURES"
}

# Only the first failure is kept, since each shell around it then fails in its turn.
command_failed() {
    [[ -s $FAILURES ]] || record_failure "exit $1 from: $2"
}

watch_commands() {
    trap 'command_failed "${PIPESTATUS[*]}" "$BASH_COMMAND"' ERR
}

give_verdict() {
    local status=$?
    if [[ -s $FAILURES ]]; then
        cat "$FAILURES" >&2
        status=1
    elif ((status != 0 && status != 77)); then
        echo "FAILED: $CASE" >&2
    fi
    chmod -R u+rwX "$SCRATCH"
    rm -rf "$SCRATCH" "$FAILURES"
    exit "$status"
}

# refuse_lines PATTERN ADVICE FILE...
refuse_lines() {
    local lines
    lines=$(grep -HnP "^(?!\s*#).*?(?:$1)" "${@:3}" || (($? == 1)))
    [[ -z $lines ]] || fail "$2:"$'\n'"$lines"
}

# refuse_blind_lines FILE...: bash runs no trap for a failure in these forms, so they are found in the
# text of the test, line by line.
refuse_blind_lines() {
    local start='(?:^|[;{]|\b(?:then|do|else))\s*'
    local check='(?:\[\[|\(\(|(?:test|grep|cmp|diff|expect_\w+)\b)'
    local substitution='[$<](?!\(\()(\((?:[^()]|(?-1))*\))'
    refuse_lines "$start! (?!.*\|\|)" \
        'a negated command never fails a test; use expect_exit' "$@"
    refuse_lines "$start$check(?!.*(?:\|\||&& (?:continue|break|return))).* && $check" \
        'a check before && never fails a test; give each check a line' "$@"
    refuse_lines "(?<!\w=)$substitution.* (?:\|\||&&) |\b(?:if|elif|while|until) .*$substitution.*; (?:then|do)\b" \
        'a substitution in a condition may fail unseen; assign it to a variable first' "$@"
}

trap give_verdict EXIT
watch_commands
