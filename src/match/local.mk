libcore_la_SOURCES += \
	src/match/attempts.c src/match/attempts.h \
	src/match/board.h \
	src/match/match.c src/match/match.h \
	src/match/placed.c src/match/placed.h \
	src/match/record.c src/match/record.h \
	src/match/type_boards.c src/match/type_boards.h \
	src/match/verdict.c src/match/verdict.h
