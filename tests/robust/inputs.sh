#!/usr/bin/env bash
# No output replaces a file that the run read, however it came to read it.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

mkdir -p in/A/maps in/A/rules
cd in
flat_png A/images/terrain/a.png 808080
printf '[binary_path]\npath=data/add-ons/A\n[/binary_path]\n{./rules}\n' >A/_main.cfg
plain_rule a.png >A/rules/a.cfg
printf 'Gg,Gg,Gg\n%.0s' 1 2 3 | tee a.map b.map >A/maps/m.map
printf '[multiplayer]\nid=s\nmap_file=m.map\n[/multiplayer]\n' >s.cfg
echo '{./A/rules/a.cfg}' >outer.cfg
ln -s A/rules/a.cfg link.xml
terrac compile -q --bare --addon A --pack pack
cp -r ../in ../before
cd ..

inside() { (cd in && terrac "$@" <a.map); }
expect_inputs_kept() {
    # The second run finds its rules in the cache.
    for _ in 1 2; do
        expect_exit 2 inside "$@"
        expect_in err 'would replace the input'
    done
    diff -r before in
}
while read -r line; do
    read -ra words <<<"$line"
    testing "terrac $line"
    expect_inputs_kept "${words[@]}"
done <<'COMMANDS'
compile --bare --addon A -o A/_main.cfg
compile --bare --addon A -o link.xml
compile --bare --addon A --pack new --depfile A/rules/a.cfg
compile --tables pack -o pack/tables.xml
compile --tables pack --rules outer.cfg --pack pack
preprocess --bare outer.cfg -o A/rules/a.cfg
resolve --bare --rules outer.cfg a.map -o A/rules/a.cfg
convert --bare --addon A s.cfg -o A/maps/m.map
render --bare --addon A a.map -o A/images/terrain/a.png
render --bare --addon A a.map --animate -o A/images/terrain/a.png
render --bare --addon A a.map -o A/images/terrain/
render --tables pack a.map -o pack/images/terrain/a.png
image --bare --addon A terrain/a.png~FL() -o A/images/terrain/a.png
explain --bare --addon A a.map 1,1 -o A/images/terrain/a.png
contention --bare --addon A a.map -o A/images/terrain/a.png
diff --bare --addon A a.map b.map -o A/images/terrain/a.png
swatch --bare --addon A Gg Ww -o A/images/terrain/a.png
generate --bare --addon A --seed 1 --size 10x10 -o new.map -o A/images/terrain/a.png
COMMANDS

testing 'nor the file that is standard input'
expect_inputs_kept resolve --bare - -o a.map

testing 'convert may rewrite its own map, and a file beside the inputs is replaced as usual'
inside convert a.map -o a.map
for _ in 1 2; do inside render --bare --addon A a.map -o A/images/terrain/preview.png; done

testing 'one output does not replace another'
expect_exit 2 inside generate -o new.png --heightmap A/../new.png
expect_in err 'written twice'
expect_exit 2 inside compile --bare -o new.xml --depfile ./new.xml
expect_in err 'a file of its own'
for option in -o --depfile; do
    expect_exit 2 inside compile --bare --pack new "$option" ./new/tables.xml
    expect_in err 'written twice'
done
expect_exit 1 compgen -G 'in/new*'
inside generate --bare --seed 1 --size 10x10 -o new.map -o A/new.map
