wml_scripts = \
	tests/wml/preprocess.sh \
	tests/wml/places.sh
TESTS += $(wml_scripts)
EXTRA_DIST += $(wml_scripts) tests/wml/cases
