noinst_PROGRAMS += bench/stages
bench_stages_LDADD = libcore.la
EXTRA_DIST += bench/bench.py bench/measure.py
