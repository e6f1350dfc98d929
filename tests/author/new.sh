#!/usr/bin/env bash
# `new` writes terrain that works, and disturbs nothing. This needs no game, and so looks for none.
# shellcheck source=tests/author/common.sh
source "$(dirname "$0")/common.sh"
export TERRAC_GAME=$PWD/no-game

testing 'each kind is clean, and its map shows its art'
new_of_each_kind All
expect_no_finding --addon All
for drawn in ground/ground{2,-n,-shore-n} forest/forest{2,-small} village/village2 castle/castle-{keep,convex-l,concave-r} \
    wall/wall-{convex,concave}-tr bridge/bridge-{n-s,ne-sw,se-nw}; do
    expect_exit 0 terrac resolve --addon All "All/maps/${drawn%/*}.map"
    expect_in out "terrain/all/$drawn.png"
done
expect_exit 0 terrac list scenarios --addon All
expect_in out all_bridge_trial

testing "the bundle leaves a new castle's corners to it"
printf '%s\n' Gg,Gg,Gg,Gg Gg,Czm,Kzm,Gg Gg,Gg,Gg,Gg >fort.map
expect_exit 0 terrac resolve --addon All fort.map
expect_in out castle-convex-l.png
expect_not_in out stone-

testing 'files are named after the first 60 letters'
sixty=$(printf 'a%.0s' {1..60})
terrac new -q Long --kind village --code ^Vz --name "${sixty}b"
[[ -f Long/maps/$sixty.map ]]

testing 'a texture gives the name, and is cut as by cut'
measure texture 'Old Stones.png' 160 160
expect_exit 0 terrac new Moor/ --kind ground --code Rz --texture 'Old Stones.png' --edge ragged --variations 2 --json
expect_in out '"name": "Old stones", "codes": ["Rz"], "main": "created", "rules": "terrains/old-stones.cfg"'
terrac cut -q 'Old Stones.png' -o stones --edge ragged --variations 2
expect_same_pixels stones2.png Moor/images/terrain/moor/old-stones/old-stones2.png
expect_same_pixels stones-s-sw.png Moor/images/terrain/moor/old-stones/old-stones-s-sw.png

testing "a later cut renews the shores too, and leaves a castle's walls alone"
stem=All/images/terrain/all/ground/ground
cp "$stem-shore-ne.png" shore.png
terrac cut -q 'Old Stones.png' -o "$stem" --variations 1
expect_exit 1 cmp shore.png "$stem-shore-ne.png"
terrac cut -q 'Old Stones.png' -o All/images/terrain/all/castle/castle --variations 1
expect_exit 0 terrac check --addon All

testing 'another terrain changes no file, even if it has the same name'
listing Moor >before
expect_exit 0 terrac new Moor --kind wall --code Xz --texture 'Old Stones.png' --variations 1
expect_in out terrains/old-stones-2.cfg
listing Moor >after
comm -23 <(sort before) <(sort after) >lost
expect_empty lost
expect_no_finding --addon Moor

testing "an author's own add-on gains only lines at the end of _main.cfg, in its own style"
mkdir -p Trek-master/terrains
printf '%s\n' '[terrain_type]' 'string=Kza' '[/terrain_type]' '{NEW:BASE Kza grass/dry}' >Trek-master/terrains/old.cfg
printf '\xef\xbb\xbf[campaign]\r\nid=trek\r\ndefine=TREK\r\n[/campaign]\r\n#ifdef TREK\r\n{~add-ons/Trek/terrains}\r\n#endif' >main.before
cp main.before Trek-master/_main.cfg
chmod 640 Trek-master/_main.cfg
expect_exit 0 env -C Trek-master terrac new . --kind forest --code Fz --name 'Maple №2'
expect_in out 'terrains-2/maple-2.cfg, which new lines at the end of _main.cfg load'
cmp -n "$(wc -c <main.before)" main.before Trek-master/_main.cfg
expect_equal "$(grep -c $'\r$' Trek-master/_main.cfg)" "$(wc -l <Trek-master/_main.cfg)"
expect_in Trek-master/_main.cfg 'path="data/add-ons/Trek"'
expect_exit 1 test -e Trek-master/trials
expect_exit 0 terrac resolve --addon Trek-master --campaign trek Trek-master/maps/maple-2.map
expect_in out terrain/trek/maple-2/maple-2.png

testing 'and that file keeps its permissions'
expect_equal "$(stat -c %a Trek-master/_main.cfg)" 640

testing 'lines that end in CR alone are continued so'
mkdir Old
printf '# Mine.\r# Old.' >Old/_main.cfg
terrac new -q Old --kind village --code ^Vz
expect_equal "$(wc -l <Old/_main.cfg)" 0
terrac show --addon Old ^Vz >out

testing 'a code that is taken is refused, and the one that is suggested is free'
before=$(listing Trek-master)
expect_error "the code 'Gg' is taken; 'Gza' is free" terrac new Trek-master --kind ground --code Gg
expect_error "the code '^Bw|' is taken; '^Bza' is free" terrac new Trek-master --kind bridge --code '^Bw/'
expect_error "terrains-2/maple-2.cfg:1: error: the code '^Fz' is taken" terrac new Trek-master --kind village --code ^Fz
expect_error "old.cfg:1: error: the code 'Kza', which the keep would get, is taken; 'Czb' is free" \
    terrac new Trek-master --kind castle --code Cza
expect_equal "$(listing Trek-master)" "$before"
terrac new -q Trek-master --kind castle --code Czb

testing "its images and its editor's group hide none of the base's"
terrac new -q Forest --kind forest --code ^Fz --name Pine
test -f Forest/images/terrain/forest_addon/pine/pine.png
expect_in Forest/_main.cfg id=forest_terrain

testing 'a failure leaves the add-on as it was'
mkdir Broken Blocked
echo '[unclosed]' >Broken/_main.cfg
expect_error 'Broken/_main.cfg' terrac new Broken --kind village --code ^Vz
expect_equal "$(ls -A Broken)" _main.cfg
echo '# Mine.' | tee Blocked/_main.cfg >Blocked/maps
expect_error 'Blocked/maps: error: the output would replace this' terrac new Blocked --kind village --code ^Vz
expect_error 'cannot read' terrac new Blocked --kind ground --code Gz --texture absent.png
expect_equal "$(ls -A Blocked) $(<Blocked/_main.cfg)" $'_main.cfg\nmaps # Mine.'

testing 'a mistake on the command line leaves nothing'
while read -r -a words; do
    expect_exit 2 terrac new "${words[@]}"
done <<'LINES'
None --code Gz
None --kind ground
None --kind lake --code Wz
None --kind ground --code ^Gz
None --kind ground --code G*
None --kind forest --code Gg^Fz
None --kind bridge --code ^Bzzz
None --kind castle --code Kz
None --kind forest --code ^Fz --texture stones.png
None --kind ground --code Gz --name {Moss}
None/"Moss" --kind ground --code Gz
LINES
expect_exit 1 test -e None
