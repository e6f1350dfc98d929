#!/usr/bin/env bash
# How findings are grouped, ordered and summed up, and the forms for a code host.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/check/common.sh
source "$TOP_SOURCE/tests/check/common.sh"
unset GITHUB_WORKSPACE
check=(terrac check --rules my.cfg --images art)

testing 'one cause is one finding, and the heaviest comes first'
given <<'WML'
{TERRAIN_BASE_P Gg 0 my/moss}
{OVERLAY Gg,Zz my/moss}
{OVERLAY Gs,Zz my/moss}
{OVERLAY Gd my/absent}
WML
tile my/moss old/{a,b,c,d,e} older/a
finds "missing-image my.cfg:4" "unknown-terrain my.cfg:2" "probability-zero my.cfg:1" \
    "unused-image art/terrain/old/a.png" "unused-image art/terrain/older/a.png"
expect_in out "in 2 places; also at my.cfg:3"
expect_in out "in 5 places; also at art/terrain/old/b.png, art/terrain/old/c.png, art/terrain/old/d.png and 1 more"
expect_equal "$(<err)" "5 findings: 1 error (1 missing-image), 2 warnings (1 unknown-terrain, 1 probability-zero), 2 notes (2 unused-image)"
expect_exit 1 "${check[@]}" --json
json "[f['count'] for f in findings] == [1, 2, 1, 5, 1]"
json "findings[1]['places'] == [{'file': 'my.cfg', 'line': line} for line in (2, 3)]"
json "j['summary'] == {'errors': 1, 'warnings': 2, 'notes': 2}"

testing 'SARIF'
expect_exit 1 "${check[@]}" --format sarif
json "j['version'] == '2.1.0' and len(j['runs'][0]['tool']['driver']['rules']) == 4"
json "[r['level'] for r in j['runs'][0]['results']] == ['error', 'warning', 'warning', 'note', 'note']"
json "j['runs'][0]['results'][0]['locations'] == [{'physicalLocation': {'artifactLocation': {'uri': 'my.cfg'}, 'region': {'startLine': 4}}}]"
json "len(j['runs'][0]['results'][3]['relatedLocations']) == 4"

testing 'notes fail only a strict run'
echo '{OVERLAY Gg my/moss}' >my.cfg
expect_exit 0 "${check[@]}"
expect_in out "note: no rule draws"
expect_exit 1 "${check[@]}" --strict
expect_exit 0 "${check[@]}" --format github
expect_in out "::notice file=art/terrain/old/a.png,title=unused-image::"

testing 'GitHub gets ten annotations of a kind, and the log has the rest'
for i in {1..10}; do echo "{OVERLAY Gg my/absent$i}"; done | given
expect_exit 1 "${check[@]}" --format github
expect_equal "$(grep -c '^::error file=' out)" 10
rule type=Gg 'name="my/##[error].png"' >>my.cfg
expect_exit 1 "${check[@]}" --format github --ignore bad-brackets
expect_equal "$(grep -c '^::error' out)" 10
expect_in out "2 more errors are in this step's log"
expect_in out "- my.cfg:10: error: terrain/my/absent10.png is missing"
expect_not_in out "##["

testing 'paths start from the workspace, wherever the step runs'
mkdir 'my add-on'
echo '{OVERLAY Gg my/absent}' >'my add-on/my.cfg'
export GITHUB_WORKSPACE=$PWD
cd 'my add-on'
expect_exit 1 terrac check --rules my.cfg --format github
expect_in out "::error file=my add-on/my.cfg,line=1,"
expect_exit 1 terrac check --rules my.cfg --format sarif
expect_in out '"uri": "my%20add-on/my.cfg"'
