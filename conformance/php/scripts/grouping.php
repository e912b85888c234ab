<?php
// Takes files in pairs, and prints for each pair whether PHP's own AST is the same for both:
// "same", "differs LINE", or "rejected" if PHP cannot parse the first.

/** The line of the first difference, apart from lines and what records parentheses. */
function difference(mixed $left, mixed $right, int $line): ?int
{
    if (!$left instanceof ast\Node || !$right instanceof ast\Node) {
        return $left === $right ? null : $line;
    }
    $line = $left->lineno;
    if ($left->kind !== $right->kind
        || ($left->flags !== $right->flags && $left->kind !== ast\AST_CONDITIONAL)
        || array_keys($left->children) !== array_keys($right->children)
    ) {
        return $line;
    }
    foreach ($left->children as $key => $child) {
        $unstable = $key === 'offset' && $left->kind === ast\AST_HALT_COMPILER || $key === 'docComment';
        if (!$unstable && ($found = difference($child, $right->children[$key], $line)) !== null) {
            return $found;
        }
    }
    return null;
}

$version = max(ast\get_supported_versions(true));
foreach (array_chunk(array_slice($argv, 1), 2) as [$plain, $grouped]) {
    try {
        $expected = ast\parse_file($plain, $version);
    } catch (CompileError) {
        echo "rejected\n";
        continue;
    }
    try {
        $line = difference($expected, ast\parse_file($grouped, $version), 1);
    } catch (CompileError $error) {
        $line = $error->getLine();
    }
    echo $line === null ? "same\n" : "differs $line\n";
}
