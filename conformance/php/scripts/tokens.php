<?php
// Prints the names of all token numbers, then for each given file a line of token numbers and a
// line of offsets. A file that PHP rejects gets two lines of "-".
echo implode(' ', array_map(fn ($id) => $id < 256 ? '' : token_name($id), range(0, 511))), "\n";
foreach (array_slice($argv, 1) as $file) {
    try {
        $tokens = PhpToken::tokenize(file_get_contents($file), TOKEN_PARSE);
        echo implode(' ', array_column($tokens, 'id')), "\n";
        echo implode(' ', array_column($tokens, 'pos')), "\n";
    } catch (CompileError) {
        echo "-\n-\n";
    }
}
