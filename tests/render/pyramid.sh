#!/usr/bin/env bash
# Each level of a pyramid is the picture at that scale.
# shellcheck source=tests/render/common.sh
source "$(dirname "$0")/common.sh"

mkdir leaflet
echo script >leaflet/leaflet.js
echo style >leaflet/leaflet.css
export TERRAC_LEAFLET=$PWD/leaflet

testing 'each level is the picture at its scale'
map_of 22 9 Gg Ww Bb Ff Hh Sp >"b&w's.map"
render "b&w's.map" --grid --pyramid site
expect_equal "$(cd site && echo *)" '0 1 2 3 index.html leaflet.css leaflet.js'
for level in 0 1 2 3; do
    render -q "b&w's.map" --grid --scale "1/$((8 >> level))" -o level.png
    pictures same-level "site/$level" level.png
done
cmp site/leaflet.js leaflet/leaflet.js
expect_in site/index.html '<title>b&#38;w&#39;s</title>'

testing "markup in a map's name stays text"
cp small.map '<b>.map'
render '<b>.map' --fit 256x256 --pyramid marked
expect_in marked/index.html '<title>&#60;b&#62;</title>'

testing 'a pyramid for each map'
render small.map "b&w's.map" --fit 512x512 --format jpg --pyramid sites
expect_equal "$(cd sites/small && echo ./*/*/*)" './0/0/0.jpg ./1/0/0.jpg ./1/0/1.jpg ./1/1/0.jpg ./1/1/1.jpg'
expect_in "sites/b&w's/index.html" "deepest = 1, ending = 'jpg'"

# No tile of an earlier pyramid stays, be it deeper, wider or in another format. Other files do.
files_in() { (cd "$1" && find . | sort); }

testing 'no tile of an earlier pyramid stays, and other files do'
for line in '--fit 700x700' '--fit 520x520' '--fit 300x300' '--fit 300x300 --format jpg'; do
    read -ra options <<<"$line"
    rm -rf fresh
    render -q "b&w's.map" "${options[@]}" --pyramid fresh
    render -q "b&w's.map" "${options[@]}" --pyramid site
    expect_equal "$(files_in site)" "$(files_in fresh)"
done
mkdir -p site/5/0 album/1/0
touch site/5/0/0.jpg site/1/0/notes.txt album/1/0/0.png
render -q small.map --fit 99x99 --pyramid site
render -q small.map --fit 99x99 --pyramid album
[[ -f site/5/0/0.jpg && -f site/1/0/notes.txt && ! -e site/1/0/0.jpg && -f album/1/0/0.png ]]

testing 'refusals'
TERRAC_LEAFLET=absent expect_error 'install the package libjs-leaflet' render small.map --pyramid never
for rival in --animate --region=0,0,9,9 --output=a.png; do
    expect_exit 2 render small.map --pyramid never "$rival"
done
[[ ! -e never ]]
expect_exit 1 render small.map --pyramid small.cfg
expect_in err small.cfg
