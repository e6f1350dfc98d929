# shellcheck shell=bash
# Sourced by the tests of explain and contention: a lake under snow, and two calls for its shore.

SNOW='{TRANSITION_COMPLETE_L (Aa,Ha) W* -171 hills/snow-to-water}'
ICE='{TRANSITION_COMPLETE_L Aa Ww -170 frozen/ice-to-water}'
printf '%s\n' "$SNOW" "$ICE" >my.cfg
cat >lake.map <<'END'
Gg, Gg, Gg, Gg, Gg, Gg, Gg
Gg, Aa, Aa, Aa, Aa, Gg, Gg
Gg, Ha, Ww, Ww, Ww, Gg, Gg
Gg, Gg, Ww, Ww, Gg, Gg^Fp, Gg
Gg, Gg, Gg, Gg, Gg, Gg, Gg
END

# from_json EXPRESSION: prints its value, where `j` is the JSON in the file `out`.
from_json() {
    /usr/bin/python3 -c "import json; j = json.load(open('out')); print($1)"
}
