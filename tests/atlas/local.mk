atlas_scripts = \
	tests/atlas/drawing.sh \
	tests/atlas/files.sh \
	tests/atlas/game.sh \
	tests/atlas/index.sh
TESTS += $(atlas_scripts)
EXTRA_DIST += $(atlas_scripts) tests/atlas/common.sh tests/atlas/draw.py tests/atlas/judge.py

atlas_units = \
	tests/atlas/packer_test
if HAVE_CHECK
check_PROGRAMS += $(atlas_units)
TESTS += $(atlas_units)
endif
