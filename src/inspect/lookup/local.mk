libcore_la_SOURCES += \
	src/inspect/lookup/call_card.c src/inspect/lookup/call_card.h \
	src/inspect/lookup/completion.c src/inspect/lookup/completion.h \
	src/inspect/lookup/image_names.c src/inspect/lookup/image_names.h \
	src/inspect/lookup/lexicon.c src/inspect/lookup/lexicon.h \
	src/inspect/lookup/lists.c \
	src/inspect/lookup/macro_card.c src/inspect/lookup/macro_card.h \
	src/inspect/lookup/macro_search.c src/inspect/lookup/macro_search.h \
	src/inspect/lookup/meaning.c src/inspect/lookup/meaning.h \
	src/inspect/lookup/terrain_card.c src/inspect/lookup/terrain_card.h \
	src/inspect/lookup/terrain_writers.c
