libcore_la_SOURCES += \
	src/generate/steps/castles.c src/generate/steps/castles.h \
	src/generate/steps/climate.c \
	src/generate/steps/course.c src/generate/steps/course.h \
	src/generate/steps/cover.c \
	src/generate/steps/fissures.c \
	src/generate/steps/floodplains.c \
	src/generate/steps/grid.c src/generate/steps/grid.h \
	src/generate/steps/heights.c \
	src/generate/steps/ice.c \
	src/generate/steps/plates.c \
	src/generate/steps/recipe.c src/generate/steps/recipe.h \
	src/generate/steps/regions.c src/generate/steps/regions.h \
	src/generate/steps/rivers.c \
	src/generate/steps/shores.c \
	src/generate/steps/steps.h \
	src/generate/steps/towns.c
