check_scripts = \
	tests/check/command.sh \
	tests/check/dead_rules.sh \
	tests/check/forms.sh \
	tests/check/game.sh \
	tests/check/images.sh \
	tests/check/macros.sh \
	tests/check/rules.sh \
	tests/check/side_effects.sh \
	tests/check/swatch.sh \
	tests/check/unseen.sh \
	tests/check/walls.sh
TESTS += $(check_scripts)
EXTRA_DIST += $(check_scripts) tests/check/common.sh
