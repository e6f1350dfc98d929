libcore_la_SOURCES += \
	src/match/attempts.c src/match/attempts.h \
	src/match/board.h \
	src/match/edit/agenda.c src/match/edit/agenda.h \
	src/match/edit/census.c src/match/edit/census.h \
	src/match/edit/editor.c src/match/edit/editor.h \
	src/match/edit/ledger.c src/match/edit/ledger.h \
	src/match/edit/list_editor.c src/match/edit/list_editor.h \
	src/match/edit/order.c src/match/edit/order.h \
	src/match/edit/readers.c src/match/edit/readers.h \
	src/match/hex_lists.c src/match/hex_lists.h \
	src/match/match.c src/match/match.h \
	src/match/past.c src/match/past.h \
	src/match/plan.h \
	src/match/record.c src/match/record.h \
	src/match/type_boards.c src/match/type_boards.h \
	src/match/verdict.c src/match/verdict.h
