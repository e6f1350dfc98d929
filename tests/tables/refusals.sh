#!/usr/bin/env bash
# Tables that are cut short, edited, forged or newer are refused; other layouts are not.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/tables/fixture.sh
source "$TOP_SOURCE/tests/tables/fixture.sh"

terrac compile "${OWN[@]}" -q -o my.xml
terrac resolve --tables my.xml my.map >expected

testing 'another program computes the same checksum'
reseal=$TOP_SOURCE/tests/tables/reseal.py
"$reseal" <my.xml >resealed.xml
cmp resealed.xml my.xml

accepted() {
    cat >other.xml
    terrac resolve --tables other.xml my.map | cmp - expected
}
refused() {
    cat >other.xml
    expect_error "$1" terrac render --tables other.xml my.map -o out.png
    expect_in err other.xml
    [[ ! -e out.png ]] || fail "a picture was written"
}
forged() {
    sed -E "$1" my.xml | "$reseal" | refused "$2"
}

testing 'other layouts and encodings are accepted'
{ printf '\xef\xbb\xbf\n' && sed 's/^ */\t/; s/$/  \r/' my.xml; } | accepted
tr -d '\n' <my.xml | sed -E 's/(x="0") (y="0")/\2 \1/g; s/<art>/&<!-- mine -->/' | accepted
sed 's/UTF-8/UTF-16/' my.xml | iconv -t UTF-16 | accepted

testing 'tables that are cut short, edited or newer'
size=$(wc -c <my.xml)
for ((bytes = 1; bytes < size - 1; bytes += 211)); do
    head -c "$bytes" my.xml | refused 'cut short'
done
head -n -1 my.xml | refused 'cut short'
refused 'this file is empty' </dev/null
refused 'not tables' <my.map
refused 'this holds <map>' <<<'<map/>'
sed 's/tables version="1"/tables version="3" more="1"/' my.xml | refused 'have version 3'
sed 's/tables version="1"/tables version="2" release="9.0"/' my.xml | refused 'follow Wesnoth 9.0'
sed 's/tables version="1"/tables version="2"/' my.xml | refused 'release'
sed 's/tables version="1"/& release="1.18"/' my.xml | refused 'version 1 name no release'
sed 's/layer="5"/layer="6"/' my.xml | refused 'checksum does not match'
sed '/<time /d' my.xml | refused 'checksum does not match'
sed '/<checksum/d' my.xml | refused 'checksum is missing'
sed 's|<checksum.*|&<notes/>|' my.xml | refused '<notes> does not belong'
expect_error 'tables.xml' terrac resolve --tables src my.map

testing 'forged tables with a valid checksum'
forged 's/<tile x="0"/<tile x="-1"/' 'x of <tile>'
forged 's/ y="1"/ y="40000"/' 'y of <tile>'
forged 's/ms="70"/ms="4000000000"/' 'ms of <frame>'
forged 's/layer="5"/center-x="2147483647" center-y="0"/' 'center-x of <image>'
forged 's/layer="5"/center-x="1"/' 'both center-x and center-y'
forged 's/rotation="1"/rotation="6"/' 'rotation of <dropped>'
forged 's/red="21"/red="9999"/' 'red of <time>'
forged 's/<tag>/<tag mod-x="-1">/' 'mod-x of <tag>'
forged 's/<variant /&start="-2" /' 'start of <variant>'
forged 's/<tag>/<tag colour="red">/' "no attribute 'colour'"
forged 's|path="terrain/sand|path="/sand|' 'must start with terrain/'
forged 's/set="base"/set="\\q"/' 'backslash'
forged '/<frame/d' 'has no frame'
forged '/<\/?choice>|<frame/d' '<choices> is empty'
forged '/<variant/d' 'has no variant'
forged 's/<variant name="/&no/' 'no <choices> has'
forged '/<tile.*_off/d' 'has no tile'
forged '/<source/d' 'needs a <source>'
forged 's|<source.*|&&|' 'must end its chain'
forged 's/<tag>/<tag precedence="-1">/' 'order of precedence'
forged 's/<tag>/<tag built-in="1">/' 'the only such rule'
forged 's/ built-in="1"//' 'the only such rule'
forged 's|<art>|&<tile/>|' '<tile> does not belong'
forged 's/code="unknown-key"/code="\\x1B"/' 'code of <note>'

testing "an image root outside the tables' folder needs the user's word, also behind a link"
mkdir away
cp my.xml away/absolute.xml
sed 's|<root path=".*"|<root path="../art"|' my.xml | "$reseal" >away/relative.xml
sed 's|<root path=".*"|<root path="link"|' my.xml | "$reseal" >away/linked.xml
ln -s ../art away/link
terrac render --tables my.xml my.map -o expected.png
for tables in away/*.xml away/absolute.xml; do
    expect_error 'if you trust it, name it with --images' terrac render --tables "$tables" my.map -o out.png
    expect_error missing-image terrac compile --tables "$tables" --pack stolen
    expect_exit 0 terrac render --tables "$tables" --images art my.map -o trusted.png
    expect_not_in err warning
    cmp trusted.png expected.png
done
[[ ! -e stolen ]] || fail "a pack was written"

testing 'a root of images that is gone'
mv art moved
expect_error 'is gone' terrac render --tables my.xml my.map -o out.png
expect_exit 0 terrac render --tables my.xml --images moved my.map -o out.png
expect_not_in err warning
cmp out.png expected.png
