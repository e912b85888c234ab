<?php
// Takes files of literals, each after a line with its length, and prints a line with the value that
// PHP's own AST has for each. A literal in brackets stands for the index inside it.

function describe(mixed $value): string
{
    return match (true) {
        is_int($value) => "int:$value ",
        is_float($value) => 'float:' . bin2hex(pack('E', $value)) . ' ',
        is_string($value) => $value === '' ? '' : 'string:' . bin2hex($value) . ' ',
        $value->kind === ast\AST_SHELL_EXEC => describe($value->children['expr']),
        $value->kind === ast\AST_ENCAPS_LIST => implode(array_map('describe', $value->children)),
        default => 'code ',
    };
}

$version = max(ast\get_supported_versions(true));
foreach (array_slice($argv, 1) as $file) {
    $stream = fopen($file, 'rb');
    while ($length = (int) fgets($stream)) {
        try {
            $value = ast\parse_code('<?php ' . fread($stream, $length) . ";\n", $version)->children[0];
        } catch (CompileError) {
            echo "rejected\n";
            continue;
        }
        if ($value instanceof ast\Node && $value->kind === ast\AST_ARRAY) {
            $value = $value->children[0]->children['value']->children[0]->children['dim'];
        }
        echo describe($value), "\n";
    }
}
