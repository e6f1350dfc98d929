libcore_la_SOURCES += \
	src/match/attempts.c src/match/attempts.h \
	src/match/record.c src/match/record.h \
	src/match/verdict.c src/match/verdict.h \
	src/inspect/advice.c src/inspect/advice.h \
	src/inspect/choose.c src/inspect/choose.h \
	src/inspect/clashes.c src/inspect/clashes.h \
	src/inspect/contention.c src/inspect/contention.h \
	src/inspect/contention_json.c \
	src/inspect/contention_page.c \
	src/inspect/contention_picture.c \
	src/inspect/contention_report.h \
	src/inspect/contention_text.c \
	src/inspect/explain.c src/inspect/explain.h \
	src/inspect/explain_json.c \
	src/inspect/explain_picture.c \
	src/inspect/explain_report.h \
	src/inspect/explain_text.c \
	src/inspect/outcomes.c src/inspect/outcomes.h \
	src/inspect/page_template.c src/inspect/page_template.h \
	src/inspect/pair_types.c src/inspect/pair_types.h \
	src/inspect/pairs.c src/inspect/pairs.h \
	src/inspect/prose.c src/inspect/prose.h \
	src/inspect/rule_names.c src/inspect/rule_names.h \
	src/inspect/rule_shape.c src/inspect/rule_shape.h

terrac_SOURCES += src/cli/contention_command.c src/cli/explain_command.c

explain_shell_tests = \
	tests/inspect/contention.sh \
	tests/inspect/explain.sh \
	tests/inspect/explain_game.sh \
	tests/inspect/page.sh
TESTS += $(explain_shell_tests)
EXTRA_DIST += $(explain_shell_tests) tests/inspect/lake.sh tests/inspect/same_images.py
if HAVE_CHECK
check_PROGRAMS += tests/inspect/verdict_test
TESTS += tests/inspect/verdict_test
endif
