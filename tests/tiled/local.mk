tiled_scripts = \
	tests/tiled/game.sh \
	tests/tiled/json.sh \
	tests/tiled/pictures.sh \
	tests/tiled/reading.sh \
	tests/tiled/refusals.sh \
	tests/tiled/saving.sh \
	tests/tiled/sheets.sh \
	tests/tiled/starts.sh
TESTS += $(tiled_scripts)
EXTRA_DIST += $(tiled_scripts) tests/tiled/blend.py tests/tiled/common.sh \
	tests/tiled/compare.py tests/tiled/edit.py tests/tiled/sample tests/tiled/starts.py
