BUNDLE_TESTS = tests/bundle/game_macros.sh tests/bundle/game_maps.sh tests/bundle/lint.sh \
	tests/bundle/new_macros.sh tests/bundle/paint.sh tests/bundle/render.sh \
	tests/bundle/transitions.sh
TESTS += $(BUNDLE_TESTS)
EXTRA_DIST += $(BUNDLE_TESTS) tests/bundle/common.sh tests/bundle/hexes.py
