local function wait_for(what, is_done)
  assert(vim.wait(120000, is_done, 10), 'waited in vain for ' .. what)
end

local function errors()
  return vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR })
end

local function type_last_line(text)
  vim.api.nvim_buf_set_lines(0, -2, -1, true, { text })
end

local function move_to(word)
  vim.api.nvim_win_set_cursor(0, { vim.fn.line('$'), vim.fn.getline('$'):find(word, 1, true) - 1 })
end

local function ask(question)
  local params = vim.lsp.util.make_position_params(0, 'utf-16')
  local _, reply = next(vim.lsp.buf_request_sync(0, 'textDocument/' .. question, params, 120000))
  return reply.result
end

local function hover_text()
  for _, window in ipairs(vim.api.nvim_list_wins()) do
    if vim.api.nvim_win_get_config(window).relative ~= '' then
      return table.concat(vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(window), 0, -1, true), '\n')
    end
  end
end

local function steps()
  wait_for('the server', function()
    local _, client = next((vim.lsp.get_clients or vim.lsp.get_active_clients)())
    return client and client.initialized and vim.lsp.buf_is_attached(0, client.id)
  end)
  vim.fn.append('$', '')

  local line = '{NEW:OVERLAY Zm moor/moss PROB=9 FLAG="é雪🌲"} {NEW:OVERLAY Zm moor/mozs PROB=9}'
  type_last_line(line)
  wait_for('a finding', function() return #errors() == 1 end)
  local finding = errors()[1]
  assert(line:sub(finding.col + 1, finding.end_col) == 'moor/mozs', vim.inspect(finding))

  move_to('moor/mozs')
  vim.ui.select = function(items, _, choose) choose(items[1]) end
  vim.lsp.buf.code_action()
  wait_for('the fix', function() return #errors() == 0 end)
  assert(vim.fn.getline('$') == line:gsub('mozs', 'moss'), vim.fn.getline('$'))

  move_to('Zm')
  vim.lsp.buf.hover()
  wait_for('the hover', hover_text)
  assert(hover_text():find('Zm: Moss', 1, true), hover_text())

  type_last_line('{NEW:BASE Zm moor/m ')
  vim.api.nvim_win_set_cursor(0, { vim.fn.line('$'), #'{NEW:BASE Zm moor/m' })
  assert(ask('completion').items[1].label == 'moor/moss')
  local help = ask('signatureHelp')
  local signature = help.signatures[1]
  local label = signature.parameters[help.activeParameter + 1].label
  assert(signature.label:sub(label[1] + 1, label[2]) == 'IMAGESTEM', vim.inspect(help))

  move_to('NEW:BASE')
  vim.o.hidden = true
  vim.lsp.buf.definition()
  wait_for('the definition', function() return vim.fn.getline('.'):find('#define NEW:BASE ', 1, true) ~= nil end)
end

local has_passed, cause = pcall(steps)
io.stderr:write(has_passed and 'all steps passed' or cause, '\n')
vim.cmd(has_passed and 'qall!' or 'cquit')
