#!/usr/bin/env bash
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

# A seed's world is a promise. These hold for any compiler, optimisation level and thread count.
expect_world() {
    local digest=$1 threads
    shift
    for threads in 1 3; do
        terrac generate -j "$threads" -o pinned.map -o pinned.xml "$@"
        expect_equal "$(cat pinned.map pinned.xml | sha256sum | cut -c 1-16)" "$digest"
    done
}

testing 'a seed gives the same world on any number of threads'
expect_world 1543db1e996cbde7 --seed 7
expect_world 229983c51214ddc1 --seed 9223372036854775807 --size 40x30 --rainfall random --players 2
expect_world bc8009060cf3e175 --seed 1 --size 200x150 --shape continents --climate 3 --latitudes -40..90
expect_world 4aecb98c097acc63 --seed 5 --size 60x44 --shape continents --players 9
expect_world a1d38c3b8d9c90ed --seed 7 --size 50x40 --shape continents --players 4 --fair

testing 'the size leaves out the border, and a random seed is printed so that it can be used again'
small=(--size 30x20)
expect_exit 0 terrac generate -q "${small[@]}" -o random.map
expect_equal "$(wc -l <random.map) $(head -n 1 random.map | wc -w)" "22 32"
expect_exit 0 terrac generate "${small[@]}" --seed "$(sed -n 's/^seed //p' err)" -o -
cmp out random.map
expect_empty err

testing 'the outputs of one run agree'
small+=(--seed 7)
terrac generate "${small[@]}" --players 2 -o w.map -o w.xml -o w.png --heightmap heights.png --stats >stats
terrac render w.map -o rendered.png
expect_same_pixels w.png rendered.png
terrac render w.xml -o rendered.png
expect_same_pixels w.png rendered.png
expect_in w.map "1 Kh"
expect_in w.map "2 Kh"

testing 'statistics and the heightmap agree with the feature map'
forests=$(grep -c '"forest"' w.xml)
grep -qE "^forest +$forests +[0-9.]+% +18.0% " stats || fail "$(cat stats)"
terrac generate "${small[@]}" --players 2 --stats --json >stats.json
expect_equal "$(tail -c 1 stats.json | wc -l)" 1
/usr/bin/python3 - <<'EOF'
import json
import xml.etree.ElementTree as ElementTree

from PIL import Image

stats = json.load(open("stats.json"))
hexes = [h.attrib for h in ElementTree.parse("w.xml").iter("hex")]
for row in stats["features"]:
    assert row["count"] == sum(h.get("feature") == row["feature"] for h in hexes), row
    assert abs(row["share"] - 100 * row["count"] / row["among"]) < 0.01, row
assert {row["feature"]: row["quota"] for row in stats["features"]}["marsh"] == 3
assert {(s["player"], s["x"], s["y"]) for s in stats["starts"]} == {
    (int(h["player"]), int(h["x"]), int(h["y"])) for h in hexes if "player" in h}

# Each kind of hex has one colour in the heightmap, and no other kind has it.
picture = Image.open("heights.png").convert("RGB")
pairs = set()
for h in hexes:
    x, y = int(h["x"]), int(h["y"])
    if 0 < x < 31 and 0 < y < 21 and h["ground"] != "lake" and h.get("feature") != "rock":
        kind = sum(int(h["height"]) > top for top in (300, 500, 900, 1200, 1400, 1600, 1700, 1900, 2070))
        kind = h["ground"] if h["ground"] in ("river", "beach") else kind
        kind = "town" if h.get("feature") == "town" else kind
        pairs.add((kind, picture.getpixel((x * 18 + 3, y * 24 + (12 if x % 2 == 0 else 0)))))
kinds, colours = map(set, zip(*pairs))
assert len(pairs) == len(kinds) == len(colours) and {"river", "town", 0, 3} <= kinds, pairs
EOF

testing "a fair map is for two unless --players says otherwise, and its statistics give each side's share"
terrac generate "${small[@]}" --fair -o fair.map -o fair.xml --stats >stats
terrac generate "${small[@]}" --fair --players 2 -o - | cmp - fair.map
terrac convert fair.xml -o - | cmp - fair.map
each=$(($(grep -o '\^V' fair.map | wc -l) / 2))
expect_equal "$(grep -cE "^player [12] +$each +50.0% " stats)" 2

testing 'melting the ice changes nothing else on a fair map'
for level in 0 7; do
    terrac generate --seed 1 --size 40x30 --shape continents --fair --climate "$level" -o "$level.xml"
    grep -E '"(castle|town|road|lane|ford|bridge)"' "$level.xml" >"built$level"
done
cmp built0 built7

testing 'printed settings can be read and edited'
terrac generate --print-settings >settings.xml
terrac generate "${small[@]}" --players 2 --settings settings.xml -o - | cmp - w.map
sed -i 's|<normal>18%<|<normal>0%<|' settings.xml
terrac generate "${small[@]}" --settings - -o bare.xml <settings.xml
expect_not_in bare.xml '"forest"'

expect_usage() {
    local text=$1
    shift
    expect_exit 2 terrac generate "$@"
    expect_in err "$text"
}

testing 'wrong command lines'
expect_usage "say what to write"
expect_usage "must end in .map" -o world.txt
expect_usage "must end in .png" --heightmap heights.map
expect_usage "limit of 4000" -o x.map --size 1x10
expect_usage "--size takes WxH" -o x.map --size 84
expect_usage "did you mean 'continents'" -o x.map --shape continent
expect_usage "from 0 to 7" -o x.map --climate 8
expect_usage "--latitudes takes" -o x.map --latitudes 50..20
expect_usage "at least one player" -o x.map --fair --players 0
expect_usage "written twice" -o x.png --heightmap x.png
expect_usage "standard output" -o - --stats
expect_usage "would replace the input" --settings settings.xml -o ./settings.xml
expect_usage "only prints" --print-settings -o x.map

testing 'a failure leaves no map'
expect_error "room for 9 castles" terrac generate --seed 1 --size 10x10 --players 9 -o x.map
expect_error "no room for a fair game of 4 players" terrac generate --seed 1 --size 14x12 --players 4 --fair -o x.map
expect_error "missing.xml" terrac generate --settings missing.xml -o x.map
expect_error "missing.cfg" terrac generate "${small[@]}" --rules missing.cfg -o x.map -o x.png
[[ ! -e x.map ]] || fail "a failure left a map behind"
