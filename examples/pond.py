#!/usr/bin/env python3
"""Generates a world through ctypes, digs a pond beside a castle, explains it, and writes pond.ppm."""
import json
import sys
from ctypes import (CDLL, CFUNCTYPE, Structure, byref, c_bool, c_char_p, c_double, c_int, c_int64, c_size_t,
                    c_void_p, create_string_buffer, string_at)
from pathlib import Path
from typing import Any

WIDTH, HEIGHT, WHOLE = 640, 400, 0
Receiver = CFUNCTYPE(None, c_void_p, c_bool, c_char_p, c_char_p)


class Log(Structure):
    _fields_ = [("receive", Receiver), ("context", c_void_p)]


class Option(Structure):
    _fields_ = [("name", c_char_p), ("value", c_char_p)]


class Camera(Structure):
    _fields_ = [("x_px", c_int), ("y_px", c_int), ("width_px", c_int), ("height_px", c_int), ("zoom", c_double)]


def print_message(_context: int, _is_error: bool, _code: bytes, text: bytes) -> None:
    sys.stderr.buffer.write(text)


library = CDLL("libterrac.dll" if sys.platform == "win32" else "libterrac.so.0")
log = Log(Receiver(print_message), None)


def call(name: str, result: type, *arguments: object) -> Any:
    """Calls a function that takes the log last. If that fails, the log has said why."""
    function = library[f"terrac_{name}"]
    function.restype = result
    return function(*arguments, byref(log)) or sys.exit(1)


def options(**flags: str | None) -> tuple[object, c_size_t]:
    listed = [Option(name.encode(), value and value.encode()) for name, value in flags.items()]
    return (Option * len(listed))(*listed), c_size_t(len(listed))


def main(code: str = "Ww") -> None:
    # A pointer stays in a c_void_p, since ctypes would pass a plain number as a C int.
    rules = c_void_p(call("rules_load", c_void_p, None, c_size_t(0)))
    world = c_void_p(call("map_generate", c_void_p, *options(seed="7", latitudes="25..55", players="2")))
    scene = c_void_p(call("scene_new", c_void_p, rules, world, None))

    x, y = c_int(), c_int()
    library.terrac_map_start(world, c_size_t(0), byref(x), byref(y))
    for _ in range(2):
        library.terrac_hex_neighbor(x, y, 2, byref(x), byref(y))
    call("scene_set", c_bool, scene, x, y, code.encode())

    text = c_void_p(call("scene_explain", c_void_p, scene, x, y, *options(json=None)))
    print(f"Hex {x.value},{y.value} now shows:")
    for image in json.loads(string_at(text))["images"]:
        print(f"{image['layer']:6} {image['path']}")
    library.terrac_text_free(text)

    library.terrac_scene_hex_to_pixel(scene, None, x, y, byref(x), byref(y))
    camera = Camera(x.value - WIDTH // 2, y.value - HEIGHT // 2, WIDTH, HEIGHT, 1)
    pixels = create_string_buffer(WIDTH * HEIGHT * 4)
    call("scene_draw", c_bool, scene, byref(camera), c_int64(0), WHOLE, pixels, c_size_t(WIDTH))
    colours = bytearray(pixels.raw)
    del colours[3::4]
    Path("pond.ppm").write_bytes(f"P6 {WIDTH} {HEIGHT} 255\n".encode() + colours)

    library.terrac_scene_free(scene)
    library.terrac_map_free(world)
    library.terrac_rules_free(rules)


if __name__ == "__main__":
    main(*sys.argv[1:2])
