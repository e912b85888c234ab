<?php
// Takes a file with the path of phpstan/phpdoc-parser's autoloader, and a file of doc comments, each
// after a line with its length. Prints a line for each comment: its free text, and then for each tag a
// tab, its name, a space and its content. src/phpdoc/describe.rs writes the same notation.

use PHPStan\PhpDocParser\{Lexer\Lexer, ParserConfig};
use PHPStan\PhpDocParser\Ast\PhpDoc\PhpDocTextNode;
use PHPStan\PhpDocParser\Parser\{ConstExprParser, PhpDocParser, TokenIterator, TypeParser};

require file_get_contents($argv[1]);

/** Joins the non-empty parts in parentheses. */
function group(mixed ...$parts): string
{
    return '(' . implode(' ', array_filter(array_map('format_part', $parts), 'strlen')) . ')';
}

function format_part(mixed $part): string
{
    return match (true) {
        is_object($part) => describe($part),
        is_array($part) => implode(' ', array_map('format_part', $part)),
        default => (string) $part,
    };
}

function format_flag(bool $isSet, string $text): string
{
    return $isSet ? $text : '';
}

/** Versions and options differ in which whitespace they keep. */
function strip_whitespace(string $text): string
{
    return preg_replace('/[ \t\r\n*]+/', '', $text);
}

function format_argument(object $type, string $variance): string
{
    return match ($variance) {
        'invariant' => describe($type),
        'bivariant' => '*',
        default => group($variance, $type),
    };
}

function get_parameter_parts(object $node): array
{
    return [$node->type ?? null, format_flag($node->isReference, '&'), format_flag($node->isVariadic, '...'), $node->parameterName];
}

/** Versions differ in which escapes they decode, so only what no escape can change is compared. */
function normalize_string(string $value): string
{
    return "'" . preg_replace('/\\\\.*|[^ -~].*|["\']/s', '', $value) . "'";
}

function describe(object $node): string
{
    $assertion = fn (string $member) =>
        group(format_flag($node->isNegated, '!'), format_flag($node->isEquality, '='), $node->type, $node->parameter, $member);
    $condition = fn ($subject) => group('is', $subject, format_flag($node->negated, 'not'), $node->targetType, $node->if, $node->else);
    $addLabel = fn (string $label, ?object $type) => $type ? group($label, $type) : '';
    return match (substr(strrchr($node::class, '\\'), 1, -strlen('Node'))) {
        'IdentifierType' => $node->name,
        'ThisType' => '$this',
        'UnionType' => group('|', $node->types),
        'IntersectionType' => group('&', $node->types),
        'NullableType' => group('?', $node->type),
        'ArrayType' => group('[]', $node->type),
        'OffsetAccessType' => group('[]', $node->type, $node->offset),
        'GenericType' => group('<>', $node->type, array_map('format_argument', $node->genericTypes, $node->variances)),
        'ArrayShape' => group('{}', $node->kind ?? 'array', $node->items, $node->sealed ? '' : group(
            '...',
            $node->unsealedType->keyType ?? null,
            $node->unsealedType->valueType ?? null,
        )),
        'ObjectShape' => group('{}', 'object', $node->items),
        'ArrayShapeItem', 'ObjectShapeItem' => group($node->keyName, format_flag($node->optional, '?'), $node->valueType),
        'CallableType' => group('()', $node->identifier, $node->templateTypes ?? [], $node->parameters, $addLabel(':', $node->returnType)),
        'CallableTypeParameter' => group(...get_parameter_parts($node), ...[format_flag($node->isOptional, '=')]),
        'ConditionalType' => $condition($node->subjectType),
        'ConditionalTypeForParameter' => $condition($node->parameterName),
        'TemplateDeclarationType' => group($node->name, $addLabel('of', $node->bound)),
        'ConstType' => describe($node->constExpr),
        'ConstExprString' => normalize_string($node->value),
        'ConstExprInteger', 'ConstExprFloat', 'ConstFetch', 'ConstExprTrue', 'ConstExprFalse', 'ConstExprNull' => "$node",
        'ConstExprArray' => group('array', $node->items),
        'ConstExprArrayItem' => group($node->key, $node->value),

        'ParamTagValue', 'TypelessParamTagValue' => group(...get_parameter_parts($node)),
        'MethodTagValueParameter' => group(...get_parameter_parts($node), ...[$node->defaultValue]),
        'MethodTagValue' => group(format_flag($node->isStatic, 'static'), $addLabel(':', $node->returnType), $node->methodName, $node->templateTypes ?? [], $node->parameters),
        'TemplateTagValue' => group($node->name, $addLabel('of', $node->bound), $addLabel('super', $node->lowerBound ?? null), $addLabel('=', $node->default)),
        'TypeAliasTagValue' => str_ends_with($node->type::class, 'InvalidTypeNode') ? 'malformed' : group($node->alias, $node->templateTypes ?? [], $node->type),
        'TypeAliasImportTagValue' => group($node->importedAlias, $node->importedFrom, $node->importedAs),
        'AssertTagValue' => $assertion(''),
        'AssertTagPropertyValue' => $assertion("->$node->property"),
        'AssertTagMethodValue' => $assertion("->$node->method()"),
        'InvalidTagValue' => 'malformed',
        'GenericTagValue', 'DoctrineTagValue' => 'other',
        default => group($node->type ?? null, $node->variableName ?? $node->propertyName ?? $node->parameterName ?? null),
    };
}

if (class_exists(ParserConfig::class)) {
    $config = new ParserConfig([]);
    [$lexer, $values] = [new Lexer($config), new ConstExprParser($config)];
    $parser = new PhpDocParser($config, new TypeParser($config, $values), $values);
} else {
    [$lexer, $values] = [new Lexer(), new ConstExprParser(true)];
    $parser = new PhpDocParser(new TypeParser($values), $values, true);
}
$stream = fopen($argv[2], 'rb');
while ($length = (int) fgets($stream)) {
    $tokens = new TokenIterator($lexer->tokenize(fread($stream, $length)));
    foreach ($parser->parse($tokens)->children as $child) {
        echo $child instanceof PhpDocTextNode ? strip_whitespace($child->text)
            : "\t$child->name " . describe($child->value) . ' ' . strip_whitespace($child->value->description ?? $child->value->value ?? '');
    }
    echo "\n";
}
