#!/usr/bin/env bash
# What the generator writes fits its schemas, and the schemas can refuse.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
need_program xmllint

validate() {
    xmllint --noout --schema "$TOP_SOURCE/schemas/$1.xsd" "$2"
}

testing 'the schema of the settings'
terrac generate --print-settings >settings.xml
/usr/bin/python3 "$TOP_SOURCE/tests/generate/settings_schema.py" <settings.xml >derived.xsd
diff derived.xsd "$TOP_SOURCE/schemas/generator-settings.xsd" || fail "the schema is out of date"
validate generator-settings settings.xml
validate generator-settings "$TOP_SOURCE/tests/formats/1/settings.xml"
for mistake in 's|<count>11<|<count>65<|' 's|>3/5<|>0.6<|' 's|>^Fp<|>Fp<|' 's|bumps>|lumps>|'; do
    sed "$mistake" settings.xml >wrong.xml
    expect_exit 3 validate generator-settings wrong.xml
    expect_exit 1 terrac generate --seed 1 --settings wrong.xml --stats
done

testing 'the schema of the feature map'
terrac generate --seed 7 --size 50x40 --fair -o fair.xml
validate feature-map fair.xml
terrac generate --seed 7 --size 50x40 --players 3 --rainfall random -o world.xml
validate feature-map world.xml
for mistake in 's/"tundra"/"taiga"/' 's/melts="7"/melts="8"/' 's/ code="Ai"//'; do
    sed "$mistake" world.xml >wrong.xml
    expect_exit 3 validate feature-map wrong.xml
done
