#!/usr/bin/env bash
# Errors and traces name the right line, through macros, arguments, includes and skipped text.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

cat >macros.cfg <<'WML'
#define INNER TEXT
#arg OPTION
one#endarg

[inner]
    {TEXT}
[/outer]
#enddef
#define OUTER TEXT
# a comment
{INNER {TEXT}}
#enddef
WML
cat >main.cfg <<'WML'
{./macros.cfg}
#ifdef NEVER
[skipped]
#endif
{OUTER
    a=1}
WML

testing 'an error lists the calls that led to it'
expect_exit 1 terrac preprocess --bare main.cfg
diff - err <<'TEXT'
macros.cfg:7: error: [/outer] does not match [inner], opened at macros.cfg:5 [wml-syntax]
  in {INNER}, called at macros.cfg:11
  in {OUTER}, called at main.cfg:5
TEXT

testing 'a mistake inside an argument lies where the argument was written'
printf '{./macros.cfg}\n{OUTER (\n    a=1\n    b-c=2\n)}\n' >main.cfg
expect_error 'main.cfg:4: error:' terrac preprocess --bare main.cfg
expect_not_in err 'called at'

testing 'a mistyped macro gets a hint'
printf '{./macros.cfg}\n{OUTRE 1}\n' >main.cfg
expect_error "did you mean 'OUTER'?" terrac preprocess --bare main.cfg

testing '--trace'
sed -i 's|/outer|/inner|' macros.cfg
printf '{./macros.cfg}\n{OUTER a=1}\n' >main.cfg
expect_exit 0 terrac preprocess --bare --trace main.cfg
diff - out <<'TEXT'
# main.cfg:2:
#   {OUTER TEXT=a=1}  from macros.cfg:9
#     {INNER TEXT=a=1 OPTION=one}  from macros.cfg:1
[inner]
	a=1
[/inner]
TEXT

testing 'line endings, a byte order mark and padding change nothing'
terrac preprocess --bare main.cfg >clean
cp macros.cfg saved
for conversion in 's/\n/\r/g' 's/\n/\r\n/g' 's/^/\xef\xbb\xbf\n\n/' 's/\n/  \n/g'; do
    sed -z "$conversion" saved >macros.cfg
    terrac preprocess --bare main.cfg | cmp - clean
done

testing 'the stream is parsed in parts, and no statement may notice where one ends'
{
    printf '#define WORD\nw#enddef\n'
    for i in $(seq 9000); do printf '[t]\nk%s="a{WORD}" +\n# note\n{WORD}{WORD}\n[/t]\n' "$i"; done
} >long.cfg
expect_exit 0 terrac preprocess --bare long.cfg
expect_equal "$(grep -c '="awww"$' out)" 9000

testing 'the parser may lag behind the preprocessor, but the first error is still the one that is told'
cat long.cfg <(echo b-c) long.cfg <(echo '{NOPE}') >main.cfg
for threads in 1 2; do
    expect_error 'main.cfg:45003: error: expected' terrac preprocess -q --bare -j "$threads" main.cfg
    expect_not_in err NOPE
done

testing 'where the game crashes or loses the error, we report it'
printf '#define F A\n{F {F {A}}}#enddef\n{F 1}\n' >main.cfg
expect_error '[limit]' terrac preprocess --bare main.cfg
printf '#define F A\n#enddef\n#define G\n{NOPE}#enddef\n{F {G}}\n' >main.cfg
expect_error 'main.cfg:4: error: NOPE' terrac preprocess --bare main.cfg
printf '\xff\xfea\0=\0' >main.cfg
expect_error 'UTF-16' terrac preprocess --bare main.cfg
