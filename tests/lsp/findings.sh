#!/usr/bin/env bash
# shellcheck source=tests/lsp/common.sh
source "$(dirname "$0")/common.sh"

testing 'findings, with their columns and their fixes'
run_cases findings
