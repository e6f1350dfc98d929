libcore_la_SOURCES += \
	src/match/attempts.c src/match/attempts.h \
	src/match/record.c src/match/record.h \
	src/match/verdict.c src/match/verdict.h \
	src/inspect/clashes.c src/inspect/clashes.h \
	src/inspect/contention.c src/inspect/contention.h \
	src/inspect/explain.c src/inspect/explain.h \
	src/inspect/outcomes.c src/inspect/outcomes.h \
	src/inspect/rule_names.c src/inspect/rule_names.h \
	src/inspect/rule_shape.c src/inspect/rule_shape.h
