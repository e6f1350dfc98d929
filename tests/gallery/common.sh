# shellcheck shell=bash
# An add-on, Trek, with its own terrain, a campaign of two scenarios and a multiplayer map.
# shellcheck source=tests/lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/../lib.sh"

mkdir -p leaflet Trek/{maps,scenarios}
touch leaflet/leaflet.{js,css}
export TERRAC_LEAFLET=$PWD/leaflet

flat_png Trek/images/terrain/grass.png 208020
flat_png Trek/images/terrain/water.png 202080
flat_png Trek/images/terrain/mark.png ff00ff
flat_png Trek/images/chest.png c08000 30 30
flat_png Trek/images/glow.png ffffff40 90 90

cat >Trek/_main.cfg <<END
[binary_path]
path=data/add-ons/Trek
[/binary_path]
$(printf '[terrain_type]\nstring=%s\nname=%s\n[/terrain_type]\n' Gg Grass Ww Water Xx Marked)
#ifdef EDITOR
$(plain_rule mark.png type=Xx)
#endif
$(plain_rule grass.png type=Gg,Xx)
$(plain_rule water.png type=Ww)
[campaign]
id=trek
name= _ "campaign^The <i>Long</i> Trek"
define=TREK
[/campaign]
#ifdef TREK
{./scenarios}
#endif
#ifdef MULTIPLAYER
[multiplayer]
id=duel
name= _ "2p — Duel at Ægir’s Café"
map_file=pond.map
[side]
[/side]
[side]
[/side]
[/multiplayer]
#endif
END

cat >Trek/maps/field.map <<'END'
Gg, Gg,   Gg, Gg, Gg, Gg, Gg
Gg, 1 Gg, Gg, Gg, Gg, Gg, Gg
Gg, Gg,   Gg, Xx, Gg, Gg, Gg
Gg, Gg,   Gg, Gg, Gg, Gg, Gg
Gg, Gg,   Gg, Gg, Gg, Gg, Gg
END
cat >Trek/maps/pond.map <<'END'
Gg, Gg,   Gg, Gg,   Gg
Gg, 1 Gg, Ww, 2 Gg, Gg
Gg, Gg,   Gg, Gg,   Gg
END

# scenario ID LINE...: writes it into the campaign.
scenario() {
    printf '%s\n' '[scenario]' "id=$1" "${@:2}" '[/scenario]' >"Trek/scenarios/$1.cfg"
}

scenario 01_Field 'name= _ "scenario name^The <b>Field</b>"' map_file=field.map \
    '[side]' controller=human color=red '[/side]' \
    '[item]' x,y=2,3 image=chest.png '[/item]' \
    '[item]' x,y=5,1 halo=glow.png '[/item]' \
    '[label]' x,y=4,3 text=Ford '[/label]' \
    '[time_area]' x,y=5,3 '[time]' id=dark red=-20 '[/time]' '[/time_area]' \
    '[event]' name=prestart '[terrain]' x,y=1,3 terrain=Ww '[/terrain]' '[/event]'
scenario 02_Pond 'name="&lt;/h3&gt;&lt;img src=x onerror=alert(1)&gt; ""Pond"""' map_file=pond.map

# With the game, a plain map gets that symbol unasked. A gallery must leave it out again.
gallery() {
    terrac gallery --bare -D EDITOR "$@"
}

# listed SITE KEY...: those values of each map in its index.json, a line each.
listed() {
    /usr/bin/python3 -c 'import json, sys
for entry in json.load(open(sys.argv[1], encoding="utf-8"))["maps"]:
    sys.stdout.buffer.write(("|".join(str(entry.get(key)) for key in sys.argv[2:]) + "\n").encode())' "$1/index.json" "${@:2}"
}
