#!/usr/bin/env bash
# What is reported on, how a finding is silenced, and the forms of output.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/check/common.sh
source "$TOP_SOURCE/tests/check/common.sh"

testing 'the base alone has no findings'
expect_exit 0 terrac check
expect_empty out err

testing "the user's rule kills one of the base's, which only --all tells"
given <<<'{TERRAIN_BASE * my/pit}'
tile my/pit
is_clean
expect_exit 1 terrac check --rules my.cfg --images art --all
expect_in out "my.cfg:1 has taken the flag 'base'"

testing '--ignore'
call='{TERRAIN_BASE_P Gg 0 my/moss}'
given <<<"$call"
tile my/moss
is_clean --ignore probability-zero
is_clean --ignore dead-rule,probability-zero --ignore bad-anchor
finds "probability-zero my.cfg:1" -- --ignore dead-rule
expect_exit 2 terrac check --ignore dead-rules
expect_in err "did you mean 'dead-rule'?"
expect_exit 2 terrac check --json --format github

testing 'comments that silence a finding'
comment='# terrac: ignore dead-rule, probability-zero'
for text in "$call $comment" "$comment"$'\n# Rare on purpose.\n'"$call" \
    "$call"$'\n\n# terrac: ignore-file probability-zero' \
    $'\xEF\xBB\xBF'"$comment"$'\r\n'"$call"$'\r' \
    "$(rule "type=Gg colour=red" name=my/moss.png | sed '1i # terrac: ignore unknown-key')"; do
    echo "$text" >my.cfg
    is_clean
done
printf '%s\n' "$comment" '' "$call" >my.cfg
finds "probability-zero my.cfg:3"
printf '%s\n' "$call # terrac: ignore dead-rule" >my.cfg
finds "probability-zero my.cfg:1"
printf '%s\n' "$call $comment" "${call/Gg/Gs}" >my.cfg
finds "probability-zero my.cfg:2"

testing 'findings as JSON'
expect_exit 1 terrac check --rules my.cfg --images art --json
json "[(f['code'], f['severity'], f['file'], f['line']) for f in findings] == [('probability-zero', 'warning', 'my.cfg', 2)]"
json "'not never' in findings[0]['message'] and findings[0]['macros'][0]['name'] == 'TERRAIN_BASE_P'"
expect_exit 0 terrac check --json
json "findings == []"

testing 'a name can neither end its property nor start a command of its own'
odd=$'a,b:c%\n::error::d.cfg'
echo '{TERRAIN_BASE Gg my/100%}' >"$odd"
expect_exit 1 terrac check --rules "$odd" --format github
expect_equal "$(wc -l <out)" 1
expect_in out '::error file=a%2Cb%3Ac%25%0A%3A%3Aerror%3A%3Ad.cfg,line=1,title=missing-image::terrain/my/100%25.png'

testing 'what stops the load reaches a program too'
echo '{NO_SUCH_MACRO}' >my.cfg
expect_error NO_SUCH_MACRO terrac check --rules my.cfg --json
json "[(f['severity'], f['file'], f['line']) for f in findings] == [('error', 'my.cfg', 1)]"
expect_error NO_SUCH_MACRO terrac check --rules my.cfg --format github
expect_in out '::error file=my.cfg,line=1,'

testing 'one map that cannot be read does not end the check'
printf '%s\n' 'Gg, Gg, Gg' 'Gg, Zz, Gg' 'Gg, Gg, Gg' >my.map
expect_error absent.map terrac check absent.map my.map
expect_in out "my.map:2: error:"

testing 'rules behind an #ifdef that no campaign defines are not checked, which is said'
mkdir Camp
printf '%s\n' '[campaign]' id=camp define=CAMP '[/campaign]' '#ifdef CAMP' \
    '{TERRAIN_BASE Gg grass/dry}' '#endif' >Camp/_main.cfg
expect_exit 0 terrac check --addon Camp
expect_empty out err
expect_exit 0 terrac check --addon Camp -U CAMP
expect_in err "Camp: warning: this gave no terrain rules"
expect_in err "give -D SYMBOL"
expect_exit 0 terrac check --addon Camp --campaign camp
expect_empty out err
expect_exit 0 terrac check --rules Camp/_main.cfg
expect_in err "Camp/_main.cfg: warning: this gave no terrain rules"
expect_exit 0 terrac check --rules Camp/_main.cfg -D CAMP
expect_empty out err

testing 'an add-on or a file of rules in the place of a map'
expect_error "put --addon before it" terrac check Camp
expect_error "put --rules before it" terrac check Camp/_main.cfg
