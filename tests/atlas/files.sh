#!/usr/bin/env bash
# An atlas replaces its own earlier sheets, and no other file.
# shellcheck source=tests/atlas/common.sh
source "$(dirname "$0")/common.sh"

printf 'Gg,Ww,Ww\nHh,Gg^Fp,Ww\nGg,Gg,Ds\n' >a.map
printf 'Aa,Aa,Aa\n%.0s' 1 2 3 >b.map
mkdir fresh o
terrac atlas -q b.map -o fresh/a.json

testing 'threads and the cache change no byte'
mkdir one four
terrac atlas -q a.map -j 1 --no-cache -o one/a.json
terrac atlas -q a.map -j 4 -o four/a.json
diff -r one four

testing 'the sheets of an earlier run go, also if its index is gone'
terrac atlas -q a.map --sheet-size 256 -o o/a.json
compgen -G 'o/a-2-*.png' >out
rm o/a.json
terrac atlas -q b.map -o o/a.json
diff -r fresh o

testing "another atlas's sheets, an edited sheet and the user's files stay"
terrac atlas -q a.map -o o/a-1.json
sheet=$(judge ask o/a.json 'sheets[0]["file"]')
echo edit >>"o/$sheet"
echo mine | tee o/a-0.png o/a-7-0123456789abcdef.png >o/notes.txt
cp -r o before
terrac atlas -q a.map -o o/a.json
for file in before/*; do
    [[ $file == before/a.json ]] || cmp "$file" "o/${file#*/}"
done

testing 'an edited sheet is in the way of its original'
rm -r before
cp -r o before
expect_error "$sheet: error: the output would replace this" terrac atlas b.map -o o/a.json
diff -r before o

testing 'one bad map leaves all as it was'
sed s/Hh/Jjj/ a.map >bad.map
expect_error 'bad.map:2' terrac atlas b.map bad.map -o o/a.json
expect_error absent.map terrac atlas b.map absent.map -o o/a.json
diff -r before o

testing 'a name that JSON cannot hold, and a folder that is missing'
expect_error UTF-8 terrac atlas a.map -o $'o/\xff.json'
expect_error cannot-write terrac atlas a.map -o absent/a.json
diff -r before o

testing 'runs in one folder at once leave whole atlases'
mkdir race
racers=()
for words in 'a.map same' 'b.map same' 'a.map other'; do
    terrac atlas -q "${words% *}" -o "race/${words#* }.json" &
    racers+=($!)
done
for racer in "${racers[@]}"; do wait "$racer"; done
judge packed race/same.json
judge packed race/other.json
