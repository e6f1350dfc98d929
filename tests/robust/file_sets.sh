#!/usr/bin/env bash
# A pyramid, a pack, an atlas and a TMX with its tiles stay whole through a full disk, Ctrl-C or a kill.
# shellcheck source=tests/render/common.sh
source "$(dirname "$0")/../render/common.sh"

mkdir leaflet
echo script >leaflet/leaflet.js
echo style >leaflet/leaflet.css
export TERRAC_LEAFLET=$PWD/leaflet
terrac generate --seed 1 --size 150x150 -o large.map
small=(--bare --rules small.cfg --images art)

is_staging() {
    compgen -G 'o/.terrac-*/new/*' >/dev/null || compgen -G 'o/*/.terrac-*/new/*' >/dev/null
}
on_small_disk() { (ulimit -f 1 && exec "$@"); }

# interrupt SIGNAL ARGUMENT...: the signal comes while files are being written.
interrupt() {
    local status=0
    # A command in the background ignores Ctrl-C, unless it is told otherwise.
    env --default-signal=INT terrac "${@:2}" 2>err &
    until is_staging; do kill -0 $!; done
    kill -"$1" $!
    wait $! || status=$?
    expect_equal "$(kill -l "$status")" "$1"
    expect_empty err
}

# try OLD NEW: the words of two commands that write the same set.
try() {
    local old new signal
    read -ra old <<<"$1"
    read -ra new <<<"$2"
    rm -rf o before
    mkdir o
    terrac "${old[@]}" "${small[@]}"
    cp -r o before
    testing "a full disk in $2"
    expect_error 'cannot write' on_small_disk terrac "${new[@]}"
    expect_not_in err .terrac-
    diff -r before o
    for signal in INT TERM; do
        testing "SIG$signal in $2"
        interrupt "$signal" "${new[@]}"
        diff -r before o
    done
    testing "a kill in $2"
    interrupt KILL "${new[@]}"
    diff -r -x '.terrac-*' before o
    is_staging
    terrac "${old[@]}" "${small[@]}"
    diff -r before o
}

try 'render small.map --pyramid o/site' 'render large.map --pyramid o/site'
try 'compile -q --pack o/pack -o o/t.xml' 'compile -q --pack o/pack -o o/t.xml'
try 'convert small.map -o o/a.tmx' 'convert large.map --flat -o o/a.tmx'
try 'atlas -q small.map -o o/a.json' 'atlas -q large.map -o o/a.json'

testing 'a file of the user is in the way of a pyramid'
for name in index.html leaflet.js 1/0/1.png 1; do
    rm -rf site before
    mkdir -p "site/$(dirname "$name")"
    echo mine >"site/$name"
    cp -r site before
    expect_error "site/$name: error: the output would replace this" render small.map --pyramid site
    diff -r before site
done

testing 'a pyramid in the working folder'
mkdir here
cd here
for scale in 1 0.5; do terrac render --bare ../small.map --scale "$scale" --pyramid .; done
expect_equal "$(find . -maxdepth 1 | sort | xargs)" '. ./0 ./1 ./index.html ./leaflet.css ./leaflet.js'
cd ..

testing 'runs that write one pyramid at once leave one of them, whole'
racers=()
for scale in 1 0.6 0.3; do
    render small.map --scale "$scale" --pyramid "alone-$scale"
    render small.map --scale "$scale" --pyramid race &
    racers+=($!)
done
for racer in "${racers[@]}"; do wait "$racer"; done
diff -r race alone-1 >out || diff -r race alone-0.6 >out || diff -r race alone-0.3

testing "none of compile's outputs comes unless all do"
rm -rf o
mkdir -p o/pack
echo old | tee o/t.xml o/pack/notes.txt >o/t.d
expect_error not-a-bundle terrac compile "${small[@]}" --pack o/pack -o o/t.xml --depfile o/t.d
expect_equal "$(cat o/t.xml o/t.d | xargs)" 'old old'
expect_error cannot-write terrac compile "${small[@]}" --pack o/new --depfile absent/t.d
[[ ! -e o/new ]]
