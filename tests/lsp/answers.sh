#!/usr/bin/env bash
# shellcheck source=tests/lsp/common.sh
source "$(dirname "$0")/common.sh"

testing 'hover, definitions, completion and signatures'
run_cases answers
