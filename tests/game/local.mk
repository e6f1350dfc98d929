game_scripts = \
	tests/game/campaigns.sh \
	tests/game/galleries.sh \
	tests/game/random_addons.sh \
	tests/game/random_changes.sh \
	tests/game/random_items.sh \
	tests/game/random_maps.sh \
	tests/game/random_paths.sh \
	tests/game/screenshots.sh \
	tests/game/whole_wml.sh
TESTS += $(game_scripts)
EXTRA_DIST += $(game_scripts) tests/game/common.sh tests/game/generated.tsv tests/game/path_addon.py \
	tests/game/change_addon.py tests/game/item_addon.py \
	tests/game/random_addon.py tests/game/random_map.py tests/game/screenshots-1.16.tsv \
	tests/game/screenshots-1.18.tsv

# Every shipped map and scenario, and more seeds put to the game, where `make check` takes a sample.
.PHONY: check-game
check-game:
	EVERY=1 ASK_GAME=1 SEEDS="$$(seq 20)" MAP_SEEDS="$$(seq 5)" PATH_SEEDS="$$(seq 5)" \
		ITEM_SEEDS="$$(seq 10)" CHANGE_SEEDS="$$(seq 10)" \
		$(MAKE) $(AM_MAKEFLAGS) check TESTS='$(game_scripts) tests/author/game.sh tests/tiled/game.sh \
		tests/robust/limits.sh'
