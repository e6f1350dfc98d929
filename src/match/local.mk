libcore_la_SOURCES += \
	src/match/board.h \
	src/match/match.c src/match/match.h \
	src/match/placed.c src/match/placed.h \
	src/match/type_boards.c src/match/type_boards.h
