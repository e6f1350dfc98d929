tables_scripts = \
	tests/tables/compile.sh \
	tests/tables/diff.sh \
	tests/tables/diff_cost.sh \
	tests/tables/game.sh \
	tests/tables/independent.sh \
	tests/tables/pack.sh \
	tests/tables/refusals.sh
TESTS += $(tables_scripts)
EXTRA_DIST += $(tables_scripts) tests/tables/draw_from_tables.py tests/tables/fixture.sh \
	tests/tables/reseal.py
