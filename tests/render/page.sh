#!/usr/bin/env bash
# The pyramid's page, in a real browser and from plain files.
# shellcheck source=tests/render/common.sh
source "$(dirname "$0")/common.sh"

need_browser

printf '[terrain_type]\nstring=%s\nname="%s"\n[/terrain_type]\n' Gg '&lt;/script&gt;Green &amp; pleasant' Ww '<i>Water</i>' \
    Bb '' Ff '' Hh '' Sp '' >>small.cfg
map_of 22 14 Gg Ww Bb Ff Hh Sp >wide.map
map_of 4 4 Gg >tiny.map
render wide.map --coords --pyramid site
render wide.map --scale 0.4 --pyramid scaled
render tiny.map --pyramid tiny
flat_png art/terrain/sand.png c0a070
plain_rule sand.png >flat.cfg
map_of 41 76 Dd >flat.map
terrac render --bare --rules flat.cfg --images art flat.map --format jpg --pyramid flat
render wide.map --coords -o full.png
expect_equal "$(size_of full.png)" 1152x972

testing 'the page needs no network'
expect_exit 1 grep -E "[\"'(]//[a-z]|https?:" site/index.html

testing 'the page in Chromium'
drive_browser "$TOP_SOURCE/tests/render/page.py"
