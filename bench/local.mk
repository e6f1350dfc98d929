noinst_PROGRAMS += bench/stages
bench_stages_LDADD = libcore.la
EXTRA_DIST += bench/bench.py bench/measure.py bench/setting.py bench/subjects

noinst_PROGRAMS += bench/edits
bench_edits_LDADD = libcore.la

noinst_PROGRAMS += bench/viewer_bench
bench_viewer_bench_SOURCES = bench/viewer_bench.c tests/viewer/headless.c tests/viewer/headless.h
bench_viewer_bench_LDADD = libviewer.la libcommand.la libcore.la

# `./run arm count` builds this.
EXTRA_PROGRAMS += bench/instructions
bench_instructions_LDADD = libcore.la

# Only its subject builds this, since nothing else needs ISA-L.
EXTRA_PROGRAMS += bench/deflaters
bench_deflaters_LDADD = libcore.la -lisal

# Not every linker has --wrap, so a plain `make` leaves this out.
if VIEWER
check_PROGRAMS += bench/game
bench_game_SOURCES = examples/game.c bench/game_player.c
bench_game_CPPFLAGS = $(AM_CPPFLAGS) $(VIEWER_CFLAGS)
bench_game_LDFLAGS = $(AM_LDFLAGS) \
	-Wl,--wrap=SDL_RenderPresent,--wrap=SDL_GetTicks64,--wrap=SDL_GetKeyboardState
bench_game_LDADD = libcore.la $(VIEWER_LIBS)
endif
