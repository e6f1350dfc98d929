formats_scripts = \
	tests/formats/atlas.sh \
	tests/formats/cut.sh \
	tests/formats/gallery.sh \
	tests/formats/released.sh
TESTS += $(formats_scripts)
EXTRA_DIST += $(formats_scripts) tests/formats/1 tests/formats/2
