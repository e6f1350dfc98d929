"""our deflater beside those of libraries, on the filtered rows of Freelands, on one thread"""
import struct
import subprocess
import zlib
from pathlib import Path

from measure import named_times, print_row, run_once
from setting import Bench

ROWS_IN_BAND = 72


def filtered_rows(png: bytes) -> bytes:
    stream, at = b"", 8
    while at < len(png):
        size, kind = struct.unpack_from(">I4s", png, at)
        if kind == b"IDAT":
            stream += png[at + 8:at + 8 + size]
        at += size + 12
    return zlib.decompress(stream)


def run(bench: Bench) -> None:
    subprocess.run(["make", "-s", "-C", bench.build, "bench/deflaters"], check=True)
    run_once(bench.terrac("render", "--game", bench.peer.freelands, "-o", "ours.png"))
    png = Path("ours.png").read_bytes()
    (height,) = struct.unpack_from(">I", png, 20)
    band_bytes = Path("rows").write_bytes(filtered_rows(png)) // height * ROWS_IN_BAND
    results = named_times([bench.build / "bench/deflaters", "rows", str(band_bytes)], 1)
    for name, ms in results.items():
        if not name.endswith(" size"):
            print_row(name, ms, f"time x {ms / results['terrac']:.2f}, {results[name + ' size'] / 1e6:.2f} MB")
