#!/usr/bin/env bash
# Input past a limit is refused, and the message names the limit.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

/usr/bin/python3 "$TOP_SOURCE/tests/robust/oversized.py" >cases
while IFS='|' read -r folder words; do
    testing "the limit in $folder"
    expect_error "$words" terrac render --bare --rules "$folder/_main.cfg" --images "$folder" "$folder/a.map" -o out.png
    expect_in err '[limit]'
done <cases

testing 'every limit was tried, and none left a picture'
(($(wc -l <cases) > 25))
[[ ! -e out.png ]]

testing 'input exactly at a limit is accepted, and one more is refused'
"$TOP_SOURCE/tests/robust/edges.py"

testing 'a file of over 256 MiB'
truncate -s 300M huge.map
expect_error 'limit of 256 MiB' terrac resolve huge.map
echo '{./huge.map}' >huge.cfg
expect_error 'limit of 256 MiB' terrac preprocess --bare huge.cfg
