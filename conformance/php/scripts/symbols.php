<?php
// Takes a file with the path of nikic/PHP-Parser's autoloader, and then sources. Prints a line for
// each: "rejected", or a tab-separated description of each declaration. src/symbols/describe.rs prints the same.

declare(strict_types=1);

use PhpParser\{ConstExprEvaluationException, ConstExprEvaluator, Error, Lexer, Node, NodeFinder, NodeTraverser};
use PhpParser\{NodeVisitor\NameResolver, ParserFactory};
use PhpParser\Node\{Expr, Scalar, Stmt};

require file_get_contents($argv[1]);

function format_type(?Node $type): string
{
    return match (true) {
        $type === null => '',
        $type instanceof Node\NullableType => '?' . format_type($type->type),
        $type instanceof Node\UnionType => implode('|', array_map(
            fn (Node $member) => sprintf($member instanceof Node\IntersectionType ? '(%s)' : '%s', format_type($member)),
            $type->types,
        )),
        $type instanceof Node\IntersectionType => implode('&', array_map('format_type', $type->types)),
        $type instanceof Node\Name && !$type->isSpecialClassName() => "\\$type",
        default => strtolower((string) $type),
    };
}

function format_modifiers(int $flags): string
{
    $keywords = [16 => 'abstract', 32 => 'final', 1 => 'public', 2 => 'protected', 4 => 'private', 8 => 'static', 64 => 'readonly'];
    return implode(',', array_filter($keywords, fn (int $flag) => $flags & $flag, ARRAY_FILTER_USE_KEY));
}

function format_value(mixed $value): string
{
    return match (true) {
        is_array($value) => '[' . implode(',', array_map(
            fn (int|string $key) => format_value($key) . ':' . format_value($value[$key]),
            array_keys($value),
        )) . ']',
        is_string($value) => 'x' . bin2hex($value),
        is_float($value) => 'f' . bin2hex(pack('E', $value)),
        default => json_encode($value),
    };
}

/** The value of `$expr`, which is `?` unless it consists of literals. */
function format_expression(?Expr $expr): string
{
    try {
        return $expr ? format_value((new ConstExprEvaluator())->evaluateSilently($expr)) : '';
    } catch (ConstExprEvaluationException) {
        return '?';
    }
}

/** Describes the attributes and then the declaration `$node`, whose name is `$name`. */
function describe_declaration(string $kind, Node $node, Node $name, string ...$details): Generator
{
    foreach ($node->attrGroups ?? [] as $group) {
        foreach ($group->attrs as $attribute) {
            $arguments = array_map(fn (Node\Arg $it) => "$it->name=" . format_expression($it->value), $attribute->args);
            yield implode(' ', [$name->getStartFilePos() . '#' . $attribute->getStartFilePos(), $attribute->name, ...$arguments]);
        }
    }
    yield implode(' ', ["{$name->getStartFilePos()}:$kind", $node->getStartFilePos(), $node->getEndFilePos() + 1, ...$details]);
}

function describe_function(string $kind, Stmt\Function_|Stmt\ClassMethod $node, string ...$details): Generator
{
    $result = ($node->byRef ? '&' : '') . format_type($node->returnType);
    yield from describe_declaration($kind, $node, $node->name, $result, (string) count($node->params), ...$details);
    foreach ($node->params as $it) {
        $name = ($it->byRef ? '&' : '') . ($it->variadic ? '...' : '') . $it->var->name;
        yield from describe_declaration('parameter', $it, $it->var, $name, format_type($it->type), format_expression($it->default));
        if ($it->flags) {
            yield from describe_declaration('property', $it, $it->var, $it->var->name, format_modifiers($it->flags), format_type($it->type), '');
        }
    }
}

function describe_class(Stmt\ClassLike $class): Generator
{
    $kind = strtolower(rtrim(substr($class->getType(), 5), '_'));
    $isInterface = $class instanceof Stmt\Interface_;
    $traits = array_merge(...array_column($class->getTraitUses(), 'traits'));
    $adaptations = array_merge(...array_column($class->getTraitUses(), 'adaptations'));
    yield from describe_declaration(
        $kind,
        $class,
        $class->name ?? $class,
        (string) ($class->namespacedName ?? ''),
        format_modifiers($class->flags ?? 0),
        $isInterface ? '' : (string) ($class->extends ?? ''),
        implode(',', $isInterface ? $class->extends : $class->implements ?? []),
        implode(',', $traits),
        implode(',', array_map(fn (Node $rule) => "$rule->trait::$rule->method", $adaptations)),
        format_type($class->scalarType ?? null),
    );
    foreach ($class->stmts as $member) {
        $modifiers = format_modifiers($member->flags ?? 0);
        if ($member instanceof Stmt\ClassMethod) {
            yield from describe_function('method', $member, $member->name->name, $modifiers, json_encode($member->stmts !== null));
        } elseif ($member instanceof Stmt\EnumCase) {
            yield from describe_declaration('case', $member, $member->name, $member->name->name, format_expression($member->expr));
        }
        foreach ($member->consts ?? [] as $it) {
            yield from describe_declaration('constant', $member, $it->name, $it->name->name, $modifiers, format_expression($it->value));
        }
        foreach ($member->props ?? [] as $it) {
            // The library has no flag for `var`.
            $details = [$it->name->name, $modifiers ?: 'public', format_type($member->type), format_expression($it->default)];
            yield from describe_declaration('property', $member, $it->name, ...$details);
        }
    }
}

function describe_node(Node $node): Generator
{
    if ($node instanceof Stmt\ClassLike) {
        yield from describe_class($node);
    } elseif ($node instanceof Stmt\Function_) {
        yield from describe_function('function', $node, (string) $node->namespacedName);
    } elseif ($node instanceof Stmt\Const_) {
        foreach ($node->consts as $it) {
            yield from describe_declaration('const', $node, $it->name, (string) $it->namespacedName, format_expression($it->value));
        }
    } elseif ($node instanceof Expr\FuncCall && $node->name instanceof Node\Name && $node->name->toLowerString() === 'define') {
        [$name, $value] = array_column($node->args, 'value') + [null, null];
        if ($name instanceof Scalar\String_ && $value) {
            yield from describe_declaration('define', $node, $name, ltrim($name->value, '\\'), format_expression($value));
        }
    }
}

$lexer = new Lexer\Emulative(['usedAttributes' => ['startFilePos', 'endFilePos']]);
$parser = (new ParserFactory())->create(ParserFactory::ONLY_PHP7, $lexer);
foreach (array_slice($argv, 2) as $path) {
    $traverser = new NodeTraverser();
    $traverser->addVisitor(new NameResolver());
    try {
        $statements = $traverser->traverse($parser->parse(file_get_contents($path)));
    } catch (Error) {
        echo "rejected\n";
        continue;
    }
    foreach ((new NodeFinder())->find($statements, fn () => true) as $node) {
        foreach (describe_node($node) as $description) {
            echo strtr($description, "\t\r\n", '   '), "\t";
        }
    }
    echo "\n";
}
