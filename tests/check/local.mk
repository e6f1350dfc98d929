check_scripts = \
	tests/check/addon_cases.sh \
	tests/check/command.sh \
	tests/check/dead_rules.sh \
	tests/check/forms.sh \
	tests/check/game.sh \
	tests/check/images.sh \
	tests/check/macros.sh \
	tests/check/mistakes.sh \
	tests/check/rules.sh \
	tests/check/side_effects.sh \
	tests/check/swatch.sh \
	tests/check/types.sh \
	tests/check/unseen.sh \
	tests/check/uses.sh \
	tests/check/walls.sh \
	tests/check/ways.sh
TESTS += $(check_scripts)
EXTRA_DIST += $(check_scripts) tests/check/common.sh tests/check/mistakes.py \
	tests/check/cases tests/check/mistakes
