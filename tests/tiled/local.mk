tiled_scripts = \
	tests/tiled/game.sh \
	tests/tiled/pictures.sh \
	tests/tiled/reading.sh \
	tests/tiled/refusals.sh \
	tests/tiled/saving.sh
TESTS += $(tiled_scripts)
EXTRA_DIST += $(tiled_scripts) tests/tiled/blend.py tests/tiled/common.sh \
	tests/tiled/compare.py tests/tiled/edit.py
