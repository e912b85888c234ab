<?php
// Takes a file with the path of nikic/PHP-Parser's autoloader, and then sources. Prints a line for
// each: "rejected", or its names as OFFSET:KIND:TARGET, with "=" before the kind of a declaration.

use PhpParser\{Error, Lexer, Node, NodeTraverser, NodeVisitor\NameResolver, ParserFactory};
use PhpParser\Node\{Expr, Stmt};

require file_get_contents($argv[1]);

/** The key of a function or a constant. Only a constant's last part is case-sensitive. */
function createKey(string $kind, Node\Name $name): string
{
    return "$kind:" . strtolower($name) . ($kind === 'Constant' ? ":{$name->getLast()}" : '');
}

/**
 * @param Node[] $statements
 * @return list<string> The keys of the functions and constants that are declared unconditionally.
 */
function collectDeclarations(array $statements): array
{
    return array_merge(...array_map(fn (Node $node): array => match (true) {
        $node instanceof Stmt\Namespace_, $node instanceof Stmt\Block => collectDeclarations($node->stmts),
        $node instanceof Stmt\Function_ => [createKey('Function', $node->namespacedName)],
        $node instanceof Stmt\Const_ =>
            array_map(fn (Node $it): string => createKey('Constant', $it->namespacedName), $node->consts),
        default => [],
    }, $statements));
}

/** @param list<string> $declared */
function formatTarget(string $kind, Node\Name $name, array $declared): string
{
    $namespaced = $name->getAttribute('namespacedName');
    return match (true) {
        $namespaced === null => $name->getAttribute('resolvedName', "unresolved:$name"),
        // NameResolver ignores declarations, but PHP never falls back from a name that exists.
        in_array(createKey($kind, $namespaced), $declared, true) => $namespaced,
        default => "$namespaced|$name",
    };
}

/** @param list<string> $declared */
function describe(Node $node, Node $parent, string $field, array $declared): ?string
{
    if ($node instanceof Node\Identifier) {
        $isType = in_array($field, ['type', 'types', 'returnType', 'scalarType']);
        return match (true) {
            $isType => 'Builtin:' . strtolower($node),
            $field !== 'name' || !isset($parent->namespacedName) => null,
            $parent instanceof Stmt\ClassLike => "=Class:$parent->namespacedName",
            $parent instanceof Stmt\Function_ => "=Function:$parent->namespacedName",
            default => "=Constant:$parent->namespacedName",
        };
    }
    return match (true) {
        !$node instanceof Node\Name, $parent instanceof Stmt\Namespace_ => null,
        $parent instanceof Expr\FuncCall => 'Function:' . formatTarget('Function', $node, $declared),
        // NameResolver lets these three fall back too, but PHP's compiler resolves them.
        $parent instanceof Expr\ConstFetch =>
            'Constant:' . preg_replace('/^.*\|(?=(true|false|null)$)/i', '', formatTarget('Constant', $node, $declared)),
        $node->isSpecialClassName() => 'Relative:' . strtolower($node),
        default => 'Class:' . formatTarget('Class', $node, $declared),
    };
}

/** @param list<string> $declared */
function walk(Node $parent, array $declared): void
{
    if ($parent instanceof Stmt\Use_ || $parent instanceof Stmt\GroupUse) {
        return;
    }
    foreach ($parent->getSubNodeNames() as $field) {
        foreach (is_array($parent->$field) ? $parent->$field : [$parent->$field] as $node) {
            if ($node instanceof Node) {
                if (($text = describe($node, $parent, $field, $declared)) !== null) {
                    echo $node->getStartFilePos(), ":$text ";
                }
                walk($node, $declared);
            }
        }
    }
}

$factory = new ParserFactory();
$parser = method_exists($factory, 'create')
    ? $factory->create(ParserFactory::ONLY_PHP7, new Lexer\Emulative(['usedAttributes' => ['startFilePos']]))
    : $factory->createForNewestSupportedVersion();
$traverser = new NodeTraverser();
$traverser->addVisitor(new NameResolver(null, ['replaceNodes' => false]));
foreach (array_slice($argv, 2) as $file) {
    try {
        $statements = $traverser->traverse($parser->parse(file_get_contents($file)));
        $declared = collectDeclarations($statements);
        foreach ($statements as $statement) {
            walk($statement, $declared);
        }
    } catch (Error) {
        echo 'rejected';
    }
    echo "\n";
}
