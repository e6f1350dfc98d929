#!/usr/bin/env bash
# A real client drives the server, with the set-up that the manual gives.
# shellcheck source=tests/lsp/common.sh
source "$(dirname "$0")/common.sh"
need_program nvim

testing 'Neovim shows a finding, applies its fix, and gets each kind of answer'
# shellcheck disable=SC2016 # The backquotes are Markdown's.
sed -n '/^```lua$/,/^```$/{//!p}' "$TOP_SOURCE/docs/editors.md" >init.lua
cp Moor/terrain.cfg before.cfg
export HOME=$PWD XDG_DATA_HOME=$PWD/.data XDG_CONFIG_HOME=$PWD/.config XDG_STATE_HOME=$PWD/.state LC_ALL=C.UTF-8
expect_exit 0 timeout 300 nvim --headless -n -i NONE -u init.lua Moor/terrain.cfg \
    -c "luafile $TOP_SOURCE/tests/lsp/neovim.lua" </dev/null
expect_in err 'all steps passed'
cmp before.cfg Moor/terrain.cfg
