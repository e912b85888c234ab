-- Edits a PHP file through Neovim's own client. `.ci/test-neovim` runs this in an empty directory.

local TIMEOUT_MS = 20000

local function assert_equal(actual, expected)
  assert(vim.deep_equal(actual, expected), ('expected %s, found %s'):format(vim.inspect(expected), vim.inspect(actual)))
end

local function wait_for_value(get_value, expected)
  vim.wait(TIMEOUT_MS, function() return vim.deep_equal(get_value(), expected) end, 10)
  assert_equal(get_value(), expected)
end

local function get_codes()
  return vim.tbl_map(function(diagnostic) return diagnostic.code end, vim.diagnostic.get(0))
end

local function move_to(pattern)
  vim.fn.cursor(1, 1)
  assert(vim.fn.search(pattern) > 0, 'no match of ' .. pattern)
end

local function request_at_cursor(method)
  local client = vim.lsp.get_clients({ name = 'phront' })[1]
  local params = vim.lsp.util.make_position_params(0, client.offset_encoding)
  local response = assert(client:request_sync('textDocument/' .. method, params, TIMEOUT_MS, vim.api.nvim_get_current_buf()))
  return response.result, response.err
end

vim.fn.writefile({ '{ "require": { "php": "^7.4" } }' }, 'composer.json')
vim.fn.writefile({
  '<?php',
  'use Lib\\Unused;',
  'class Cart',
  '{',
  '    private $items = [];',
  '    /** Counts the items. */',
  '    public function count($cart): string',
  '    {',
  "        $total = count($this->items); return '😀 ' . $total . $cart?->name;",
  '    }',
  '}',
}, 'Café.php')
vim.cmd('filetype on')
vim.cmd.edit('Café.php')

-- The version comes from composer.json, and is reloaded.
wait_for_value(function() return #get_codes() end, 2)
vim.fn.writefile({ '{ "require": { "php": "^8.2" } }' }, 'composer.new')
assert(os.rename('composer.new', 'composer.json'))
wait_for_value(get_codes, { 'unused-import' })

vim.lsp.buf.code_action({ context = { only = { 'source.fixAll' }, diagnostics = {} }, apply = true })
wait_for_value(function() return vim.fn.getline(2) end, 'class Cart')
wait_for_value(get_codes, {})

move_to('this->\\zsitems')
vim.lsp.buf.definition()
wait_for_value(vim.api.nvim_get_current_line, '    private $items = [];')

-- The second `$total` follows a character that has another width in each encoding.
move_to('\\. \\zs\\$total')
vim.lsp.buf.rename('size')
wait_for_value(vim.api.nvim_get_current_line, "        $size = count($this->items); return '😀 ' . $size . $cart?->name;")

move_to('\\$cart')
local _, rejection = request_at_cursor('prepareRename')
assert(rejection.message:find('named argument'), rejection.message)

move_to('function \\zscount')
assert(request_at_cursor('hover').contents.value:find('Counts the items.', 1, true))
assert_equal(#request_at_cursor('documentSymbol')[1].children, 2)

-- An unfinished line is an error, and has completions.
move_to('\\$size')
vim.cmd('normal! O        $this-> ')
assert_equal(vim.tbl_map(function(item) return item.label end, request_at_cursor('completion').items), { 'items', 'count' })
wait_for_value(function() return #vim.diagnostic.get(0, { severity = vim.diagnostic.severity.ERROR }) > 0 end, true)
vim.cmd('normal! dd')
wait_for_value(get_codes, {})

vim.lsp.buf.format({ timeout_ms = TIMEOUT_MS })
assert_equal(vim.fn.getline(vim.fn.search('return')), "        return '😀 ' . $size . $cart?->name;")

local client = vim.lsp.get_clients({ name = 'phront' })[1]
client:stop()
wait_for_value(function() return #vim.lsp.get_clients() end, 0)
print('neovim.lua: passed\n')
