libcore_la_SOURCES += \
	src/image/kernels/avx2.c \
	src/image/kernels/kernels.c src/image/kernels/kernels.h \
	src/image/kernels/simd128.c
