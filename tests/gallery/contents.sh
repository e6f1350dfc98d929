#!/usr/bin/env bash
# What a gallery shows, and what becomes of the maps that it cannot draw.
# shellcheck source=tests/gallery/common.sh
source "$(dirname "$0")/common.sh"

testing "an add-on's scenarios, with plain names"
expect_exit 0 gallery --addon Trek --format png -o site
expect_empty err
expect_in out 'site/index.html has 3 cards: 3 drawn.'
diff <(listed site id campaign name width height players picture) - <<'END'
01_Field|trek|The Field|5|3|1|maps/01_Field/picture.png
02_Pond|trek|</h3><img src=x onerror=alert(1)> "Pond"|3|1|2|maps/02_Pond/picture.png
duel|None|2p — Duel at Ægir’s Café|3|1|2|maps/duel/picture.png
END
expect_in site/index.html '<h2>The Long Trek</h2>'
for page in site/index.html site/maps/02_Pond/index.html; do
    expect_not_in "$page" '<img src=x'
    expect_not_in "$page" "$PWD"
done

testing 'pictures and tiles are as played, with everything shown'
shown=(--bare --addon Trek --scenario 01_Field --as-played --show all)
terrac render "${shown[@]}" -o played.png
expect_same_pixels site/maps/01_Field/picture.png played.png
terrac render "${shown[@]}" --pyramid pyramid
diff -r -x index.html -x 'picture.*' -x 'leaflet.*' pyramid site/maps/01_Field
expect_equal "$(colour_at played.png 117 252) $(colour_at played.png 63 216)" 'c08000 202080'

testing 'a campaign, multiplayer, one scenario, or an add-on as the operand'
gallery -q --addon Trek --campaign trek -o part
expect_equal "$(listed part id | xargs)" '01_Field 02_Pond'
expect_in part/index.html '<h1>The Long Trek</h1>'
gallery -q --addon Trek --multiplayer --title '<Ours>' -o part
expect_equal "$(listed part id)" duel
expect_in part/index.html '<h1>&#60;Ours&#62;</h1>'
gallery -q --addon Trek --scenario 02_Pond -o part
expect_equal "$(listed part picture)" maps/02_Pond/picture.jpg
gallery -q Trek/ --format png -o part
diff -r part site

testing 'a folder of maps, with its subfolders and scenarios, in a natural order'
mkdir -p mine/old/.hidden
for name in 10p_Vast 2p_Small_Isle old/2p_Small_Isle old/.hidden/a '../mine/a b#&%'; do
    cp Trek/maps/field.map "mine/$name.map"
done
printf '%s\n' '[multiplayer]' id=own name=Own "map_data=\"$(cat Trek/maps/pond.map)\"" '[/multiplayer]' >mine/own.cfg
printf '%s\n' '#define NOTHING' '#enddef' >mine/macros.cfg
ln -s .. mine/old/loop
gallery -q --addon Trek mine --format png -o folder
diff <(listed folder id name players page) - <<'END'
2p_Small_Isle|2p Small Isle|1|maps/2p_Small_Isle/index.html
10p_Vast|10p Vast|1|maps/10p_Vast/index.html
a b#&%|a b#&%|1|maps/a_b___/index.html
own|Own|2|maps/own/index.html
2p_Small_Isle|2p Small Isle|1|maps/2p_Small_Isle-2/index.html
END
expect_in folder/index.html '<h2>old</h2>'
terrac render --bare -D EDITOR --addon Trek mine/10p_Vast.map -o edited.png
expect_equal "$(colour_at edited.png 171 144) $(colour_at folder/maps/10p_Vast/picture.png 171 144)" 'ff00ff 208020'

testing 'a question mark stays in a name, and out of an address'
mkdir asked
cp Trek/maps/field.map 'asked/a b#?%.map'
gallery -q --addon Trek asked --format png -o answered
expect_equal "$(listed answered id name page)" 'a b#?%|a b#?%|maps/a_b___/index.html'

testing 'a generated map gets a card, and is no failure'
scenario 03_Cave name=Cave map_generation=lua
scenario 04_Story name=Story
expect_exit 0 gallery --addon Trek -o site --json
expect_equal "$(cat out)" '{"drawn": 3, "unchanged": 0, "without_map": 2, "failed": 0}'
expect_empty err
diff <(listed site id picture problem | sed -n 3,4p) - <<'END'
03_Cave|None|The game generates this map anew each time that it is played.
04_Story|None|This scenario has no map of its own.
END

testing 'a bad map gets a card that says why, and stops nothing'
scenario 00_Lost map_file=lost.map
sed 's/Ww/Qq/' Trek/maps/pond.map >Trek/maps/odd.map
scenario 05_Odd map_file=odd.map
echo damaged >Trek/images/terrain/water.png
sed -i 's/Ww/Gg/' Trek/maps/pond.map
expect_error '3 of 7 maps were not drawn' gallery --addon Trek -o site
expect_in err 'Trek/maps/odd.map:2: error'
listed site id picture problem >cards
expect_in cards '00_Lost|None|00_Lost.cfg:1: cannot read map_file=lost.map'
expect_in cards "05_Odd|None|odd.map:2: column 11, hex 2,1: no [terrain_type] has the code 'Qq'"
grep -q '^01_Field|None|.*water.png' cards
expect_not_in cards "$PWD"
expect_in site/index.html 'cannot read map_file=lost.map'
expect_equal "$(cd site/maps && echo *)" '02_Pond duel'

testing 'a path in quotes loses its folders too'
echo "#error see '$PWD/notes.txt'" >Trek/scenarios/06.cfg
expect_error notes.txt gallery --addon Trek -o site
listed site problem >cards
expect_in cards "see 'notes.txt'"

testing 'a campaign that does not load gets one card'
echo '{NO_SUCH_MACRO}' >Trek/scenarios/06.cfg
expect_error 06.cfg:1 gallery --addon Trek -o site
listed site id name problem >cards
grep -q '^trek|The Long Trek|06.cfg:1: .*NO_SUCH_MACRO' cards
expect_in cards "duel|2p — Duel at Ægir’s Café|None"

testing 'progress on a terminal'
flat_png Trek/images/terrain/water.png 202080
TERM=xterm /usr/bin/python3 -c 'import pty, sys; pty.spawn(sys.argv[1:])' \
    terrac gallery --bare --addon Trek mine -o shown </dev/null >screen
expect_in screen '/5 maps'
expect_in screen $'\033[Kshown/index.html has 5 cards'

testing 'refusals write nothing'
rm Trek/scenarios/06.cfg
mkdir empty
expect_error 'there is no .map' gallery empty -o never
expect_error 'absent: error: cannot read' gallery absent -o never
expect_error "no scenario 'nine'" gallery --addon Trek --scenario nine -o never
expect_error "did you mean 'trek'" gallery --addon Trek --campaign treck -o never
TERRAC_LEAFLET=absent expect_error libjs-leaflet gallery --addon Trek mine -o never
expect_exit 2 gallery -o never
expect_exit 2 gallery mine
expect_exit 2 gallery --addon Trek --campaign trek --multiplayer -o never
[[ ! -e never ]]
