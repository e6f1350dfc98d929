libcore_la_SOURCES += \
	src/rules/load/addons/addon_name.c src/rules/load/addons/addon_name.h \
	src/rules/load/addons/addon_trees.c src/rules/load/addons/addon_trees.h \
	src/rules/load/addons/addons.c src/rules/load/addons/addons.h
