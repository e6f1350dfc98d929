"""Turns `terrac generate --print-settings`, on standard input, into its schema.

After a change to the table of settings, send the output to schemas/generator-settings.xsd.
"""

import re
import sys

print("""<?xml version="1.0" encoding="UTF-8"?>
<!-- The generator's settings, versions 1 and 2. Written by tests/generate/settings_schema.py.
     terrac also checks the range of each share, and settings against each other. -->
<xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema">
  <xs:element name="generator-settings">
    <xs:complexType>
      <xs:choice minOccurs="0" maxOccurs="unbounded">""")
ranges = {(1, 2)}
for line in sys.stdin:
    if section := re.fullmatch(r"  <([\w-]+)>\n", line):
        print(f'        <xs:element name="{section[1]}"><xs:complexType><xs:all>')
    elif line.startswith("  </"):
        print("        </xs:all></xs:complexType></xs:element>")
    elif setting := re.match(r"    <([\w-]+)>(.*)</", line):
        if numbers := re.search(r"\((-?\d+) to (\d+)\) -->", line):
            ranges.add((int(numbers[1]), int(numbers[2])))
            kind = f"from{numbers[1]}to{numbers[2]}"
        elif line.endswith("%) -->\n"):
            kind = "share"
        else:
            kind = "overlay" if setting[2].startswith("^") else "code"
        print(f'          <xs:element name="{setting[1]}" type="{kind}" minOccurs="0"/>')
print("""      </xs:choice>
      <xs:attribute name="version" type="from1to2" use="required"/>
    </xs:complexType>
  </xs:element>
""")
LAYER = r"[!-~-[,\^]]{1,4}"
for name, pattern in (
    ("share", r"[0-9]+(\.[0-9]*)? ?%|[0-9]+ ?/ ?[0-9]+"),
    ("code", rf"{LAYER}(\^{LAYER})?"),
    ("overlay", rf"\^{LAYER}"),
):
    print(f'  <xs:simpleType name="{name}"><xs:restriction base="xs:token">')
    print(f'    <xs:pattern value="{pattern}"/>')
    print("  </xs:restriction></xs:simpleType>")
for least, most in sorted(ranges):
    print(f'  <xs:simpleType name="from{least}to{most}"><xs:restriction base="xs:int">')
    print(f'    <xs:minInclusive value="{least}"/><xs:maxInclusive value="{most}"/>')
    print("  </xs:restriction></xs:simpleType>")
print("</xs:schema>")
