#!/usr/bin/env bash
# The bundle has no findings, and any two of its grounds have a transition.
# shellcheck source=tests/bundle/common.sh
source "$(dirname "$0")/common.sh"

testing 'the bundle has no findings'
expect_exit 0 terrac check --all
expect_empty out

testing 'any two grounds have a transition'
expect_exit 0 terrac contention
expect_in out "Pairs with no transition: 0"

testing 'two grounds that no rule paints onto each other would be noticed'
cat >bare.cfg <<'WML'
{BUNDLE_TYPE Ya first First}
{BUNDLE_TYPE Yb second Second}
{TERRAIN_BASE Ya grass/green}
{TERRAIN_BASE Yb sand/beach}
WML
expect_exit 0 terrac contention --rules bare.cfg
expect_in out "Ya beside Yb"
