lsp_scripts = \
	tests/lsp/answers.sh \
	tests/lsp/findings.sh \
	tests/lsp/game.sh \
	tests/lsp/neovim.sh \
	tests/lsp/protocol.sh
TESTS += $(lsp_scripts)
EXTRA_DIST += $(lsp_scripts) tests/lsp/answers.py tests/lsp/client.py tests/lsp/common.sh \
	tests/lsp/findings.py tests/lsp/game.py tests/lsp/neovim.lua tests/lsp/protocol.py
