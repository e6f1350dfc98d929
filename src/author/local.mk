libcore_la_SOURCES += \
	src/author/codes.c src/author/codes.h \
	src/author/home.c src/author/home.h \
	src/author/kinds.c src/author/kinds.h \
	src/author/new_terrain.c src/author/new_terrain.h \
	src/author/sampler.c src/author/sampler.h \
	src/author/starter_art.c src/author/starter_art.h \
	src/author/taken.c src/author/taken.h \
	src/author/template.c src/author/template.h
EMBEDDED += \
	src/author/templates/new_main.cfg \
	src/author/templates/new_trial.cfg src/author/templates/new_trials.cfg \
	src/author/templates/new_bridge.cfg src/author/templates/new_bridge.map \
	src/author/templates/new_castle.cfg src/author/templates/new_castle.map \
	src/author/templates/new_forest.cfg src/author/templates/new_forest.map \
	src/author/templates/new_ground.cfg src/author/templates/new_ground.map \
	src/author/templates/new_village.cfg src/author/templates/new_village.map \
	src/author/templates/new_wall.cfg src/author/templates/new_wall.map

include src/author/cut/local.mk
