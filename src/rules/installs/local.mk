libcore_la_SOURCES += \
	src/rules/installs/game_version.c src/rules/installs/game_version.h \
	src/rules/installs/installs.c src/rules/installs/installs.h \
	src/rules/installs/locate.c src/rules/installs/locate.h
