#!/usr/bin/env bash
# shellcheck source=tests/lsp/common.sh
source "$(dirname "$0")/common.sh"

testing 'the protocol, and messages that break it'
run_cases protocol
