FUZZ_TARGET_SOURCES = fuzz/harness.c fuzz/harness.h fuzz/stages.c fuzz/targets/cache.c \
	fuzz/injuries.c fuzz/injuries.h fuzz/targets/edits.c fuzz/targets/formula.c \
	fuzz/targets/lsp.c fuzz/targets/scenario.c fuzz/targets/steam.c \
	fuzz/targets/image_path.c fuzz/targets/lists.c fuzz/targets/maps.c fuzz/targets/png.c \
	fuzz/targets/rules.c fuzz/targets/settings.c fuzz/targets/tables.c fuzz/targets/wml.c

check_PROGRAMS += fuzz/replay
fuzz_replay_SOURCES = fuzz/replay.c $(FUZZ_TARGET_SOURCES)
fuzz_replay_LDADD = liblsp.la libcore.la

# Only fuzz/run builds this, with clang.
EXTRA_PROGRAMS += fuzz/fuzzer
fuzz_fuzzer_SOURCES = fuzz/fuzzer.c $(FUZZ_TARGET_SOURCES)
fuzz_fuzzer_LDADD = liblsp.la libcore.la
fuzz_fuzzer_LDFLAGS = $(AM_LDFLAGS) -Wc,-fsanitize=fuzzer
CLEANFILES += fuzz/fuzzer

TESTS += fuzz/replay.sh
EXTRA_DIST += fuzz/run fuzz/replay.sh fuzz/seeds.py fuzz/rules.cfg fuzz/found
