/* The light, and the colours that several subjects share. */
#ifndef PAINT_PALETTE_H
#define PAINT_PALETTE_H

/* Towards the sun: high in the west, and a little south so that the walls we see are lit. */
#define SUNWARD vector_of(-0.64, 0.3, 0.707)

#define SHADOW_RGB 0x101c2cU
#define VOID_RGB 0x181c24U
#define FOAM_RGB 0xf4fcf8U
#define SHALLOWS_RGB 0x7cd0c0U

/* Ramps, to go between braces. */
#define GREEN_GRASS 0x406c34, 0x6c9a40, 0xa8c460
#define PLAINS_GRASS 0x74843c, 0xa0ac50, 0xd0cc78
#define DRY_GRASS 0x6c7450, 0x9ca070, 0xc8c89c
#define DESERT_SAND 0xcca064, 0xe8c484, 0xfce4b0
#define BEACH_SAND 0xc4ac7c, 0xe4d0a0, 0xf8ecc8
#define SNOW 0xc4d4e8, 0xf0f6fc, 0xffffff
#define ICE 0x94bcd8, 0xc4e0ec, 0xf0fcff
#define EARTH 0x745c3c, 0xa08860, 0xc8b080
#define GREY_ROCK 0x585c58, 0x909084, 0xc4c4b0
#define BROWN_ROCK 0x6c5440, 0xa88c6c, 0xd4bc94
#define RED_ROCK 0x905430, 0xcc9058, 0xecc080
#define DARK_ROCK 0x1c1c20, 0x343034, 0x585050
#define PALE_STONE 0x908c80, 0xd0ccbc, 0xf4f0e0
#define DARK_STONE 0x484850, 0x74747c, 0xa0a0a4
#define SANDSTONE 0xb08858, 0xdcbc88, 0xf4e0b4
#define TIMBER 0x50341c, 0x886038, 0xb88c58
#define THATCH 0x94702c, 0xcca850, 0xecd484
#define RED_TILES 0x843020, 0xc05034, 0xe4845c
#define SLATE 0x344868, 0x54709c, 0x88a4c8
#define VERDIGRIS 0x246458, 0x44987c, 0x88ccac
#define PLASTER 0xccbc9c, 0xf0e4c8, 0xfff8e8

#endif
