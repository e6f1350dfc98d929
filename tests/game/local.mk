game_scripts = \
	tests/game/campaigns.sh \
	tests/game/random_addons.sh \
	tests/game/random_maps.sh \
	tests/game/screenshots.sh \
	tests/game/whole_wml.sh
TESTS += $(game_scripts)
EXTRA_DIST += $(game_scripts) tests/game/random_addon.py tests/game/screenshots.tsv

# Every shipped map and scenario, and more seeds, where `make check` takes a sample.
.PHONY: check-game
check-game:
	EVERY=1 SEEDS="$$(seq 10)" $(MAKE) $(AM_MAKEFLAGS) check TESTS='$(game_scripts) tests/tiled/game.sh'
