#!/usr/bin/env bash
# tests/image/kernels_test.c, as WebAssembly in Node.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

testing 'each SIMD kernel equals its plain twin'
expect_exit 0 node "$TOP_BUILD/web/kernels_test.cjs"
expect_in out 'simd128 passed'
