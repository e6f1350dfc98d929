libcore_la_SOURCES += \
	src/image/kernels/avx2.c \
	src/image/kernels/kernels.c src/image/kernels/kernels.h \
	src/image/kernels/neon.c src/image/kernels/neon_deflate.h \
	src/image/kernels/simd128.c
