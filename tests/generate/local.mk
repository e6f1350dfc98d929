generate_scripts = \
	tests/generate/command.sh \
	tests/generate/fairness.sh \
	tests/generate/game.sh \
	tests/generate/properties.sh \
	tests/generate/scenario.sh \
	tests/generate/schemas.sh
TESTS += $(generate_scripts)
EXTRA_DIST += $(generate_scripts) tests/generate/fairness.py tests/generate/properties.py \
	tests/generate/referee.py tests/generate/rules.py tests/generate/settings_schema.py tests/generate/world.py

generate_units = \
	tests/generate/files_test \
	tests/generate/settings_test
if HAVE_CHECK
check_PROGRAMS += $(generate_units)
TESTS += $(generate_units)
endif
