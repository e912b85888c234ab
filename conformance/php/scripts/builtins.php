<?php
// Prints every built-in symbol of this PHP: key, extension, whether it is deprecated, and description.
// semantic/src/builtins/table.rs defines keys and descriptions. This script must run on PHP 5.2.

/** Calls a reflection method that older versions lack. */
function call_optional($object, $method)
{
    return method_exists($object, $method) ? $object->$method() : null;
}

function print_symbol($key, $extension, $isDeprecated, $description)
{
    echo $key, "\t", $extension, "\t", $isDeprecated ? 1 : 0, "\t", $description, "\n";
}

/** The modifiers of a class or a member, each followed by a space. */
function format_modifiers($reflector, $modifiers)
{
    $text = '';
    foreach (explode(' ', $modifiers) as $modifier) {
        if (call_optional($reflector, 'is' . strtr($modifier, array('(' => '', ')' => '')))) {
            $text .= "$modifier ";
        }
    }
    return $text;
}

function format_type($type)
{
    if (!$type instanceof ReflectionNamedType) {
        return (string) $type;
    }
    $name = $type->getName();
    return ($type->allowsNull() && $name !== 'mixed' && $name !== 'null' ? '?' : '') . $name;
}

function format_parameter($parameter)
{
    // Only the text has the default value's expression, and the type before PHP 7.
    preg_match('/\[ <\w+> (?:(\S+?)( or NULL)? )?&?(?:\.\.\.)?\$.*?(?: = (.*))? \]$/s', (string) $parameter, $match);
    $match += array('', '', '', '');
    $type = PHP_VERSION >= '8' ? format_type($parameter->getType()) : ($match[2] ? '?' : '') . $match[1];
    $type = strtr($type, array('boolean' => 'bool', 'integer' => 'int'));
    $name = $parameter->getName();
    $isVariadic = call_optional($parameter, 'isVariadic') || strpos($name, '...') !== false;
    $text = $type === '' ? '' : "$type ";
    if ($parameter->isPassedByReference()) {
        $text .= call_optional($parameter, 'canBePassedByValue') ? '*' : '&';
    }
    $name = preg_replace('/\W/', '', $name);
    $text .= ($isVariadic ? '...' : '') . '$' . ($name === '' ? 'args' : $name);
    if ($isVariadic || !$parameter->isOptional()) {
        return $text;
    }
    return $text . ' = ' . ($match[3] === '' || $match[3] === '<default>' ? '?' : str_replace(';', '\x3b', $match[3]));
}

function format_signature($function)
{
    $parameters = $function->getParameters();
    $text = ($function->returnsReference() ? '&(' : '(') . implode('; ', array_map('format_parameter', $parameters)) . ')';
    // PHP 5.2 omits the parameters of many functions, and reports prefer-reference as by-reference.
    if (PHP_VERSION < '5.3' && (!$parameters || $parameters[0]->getName() == '' || strpos($text, '&') !== false)) {
        return '?';
    }
    if (call_optional($function, 'hasTentativeReturnType')) {
        return "$text: tentative " . format_type($function->getTentativeReturnType());
    }
    return call_optional($function, 'hasReturnType') ? "$text: " . format_type($function->getReturnType()) : $text;
}

function format_value($value)
{
    switch (gettype($value)) {
        case 'NULL':
            return 'null = null';
        case 'boolean':
            return 'bool = ' . var_export($value, true);
        case 'integer':
            return "int = $value";
        case 'double':
            return 'float = ' . (is_finite($value) ? sprintf('%.16e', $value) : $value);
        case 'string':
            return preg_match('/[^ -~]/', $value) ? 'string' : "string = '$value'";
        case 'object':
            return get_class($value);
        default:
            return gettype($value);
    }
}

function print_class($class, $extension)
{
    $name = $class->getName();
    $kind = $class->isInterface() ? 'interface' : (call_optional($class, 'isEnum') ? 'enum' : 'class');
    $text = ($kind === 'class' ? format_modifiers($class, 'abstract final readonly') : '') . $kind;
    $parent = $class->getParentClass();
    $interfaces = $class->getInterfaceNames();
    sort($interfaces);
    $text .= ($parent ? ' extends ' . $parent->getName() : '') . ($interfaces ? ' implements ' . implode(' ', $interfaces) : '');
    print_symbol($name . '{}', $extension, false, $text);

    $modifiers = 'abstract final public protected private protected(set) private(set) static readonly';
    foreach ($class->getMethods() as $method) {
        // Each closure has its own `__invoke`, for which reflection shows a placeholder.
        if ($method->getDeclaringClass()->getName() === $name && "$name::{$method->getName()}" !== 'Closure::__invoke') {
            $text = format_modifiers($method, $modifiers) . format_signature($method);
            print_symbol("$name::{$method->getName()}()", $extension, $method->isDeprecated(), $text);
        }
    }
    foreach ($class->getProperties() as $property) {
        if ($property->getDeclaringClass()->getName() === $name) {
            $text = format_modifiers($property, $modifiers) . format_type(call_optional($property, 'getType'));
            print_symbol("$name::\${$property->getName()}", $extension, false, rtrim($text));
        }
    }
    $inherited = $parent ? $parent->getConstants() : array();
    foreach ($class->getInterfaces() as $interface) {
        $inherited += $interface->getConstants();
    }
    foreach ($class->getConstants() as $constantName => $value) {
        $constant = PHP_VERSION >= '7.1' ? $class->getReflectionConstant($constantName) : null;
        if ($constant ? $constant->getDeclaringClass()->getName() === $name : !isset($inherited[$constantName])) {
            $text = $constant ? format_modifiers($constant, $modifiers) : 'public ';
            $text .= ($constant && call_optional($constant, 'hasType') ? 'typed ' : '') . format_value($value);
            print_symbol("$name::$constantName", $extension, $constant && call_optional($constant, 'isDeprecated'), $text);
        }
    }
}

function record_deprecation()
{
    return $GLOBALS['isDeprecated'] = true;
}

/** Whether the symbols of `$extension` are printed: third-party extensions are not part of PHP. */
function is_bundled($extension)
{
    return !in_array($extension, array('user', 'ast', 'imagick', 'dns_polyfill', 'post_message_to_js', 'wasm_memory_storage'));
}

function normalize_extension($extension)
{
    return !$extension || $extension === 'internal' ? 'Core' : $extension;
}

$libraries = function_exists('dl') ? glob(rtrim(PHP_EXTENSION_DIR, "\0") . '/*.so') : false;
foreach ($libraries ? $libraries : array() as $library) {
    // OPcache is a Zend extension, which `dl` cannot load.
    if (!extension_loaded(basename($library, '.so'))) {
        @dl(basename($library));
    }
}

$functions = get_defined_functions();
foreach ($functions['internal'] as $name) {
    $function = new ReflectionFunction($name);
    $extension = normalize_extension($function->getExtensionName());
    if (is_bundled($extension)) {
        print_symbol("{$function->getName()}()", $extension, $function->isDeprecated(), format_signature($function));
    }
}
foreach (array_merge(get_declared_classes(), get_declared_interfaces()) as $name) {
    $class = new ReflectionClass($name);
    $extension = normalize_extension($class->getExtensionName());
    // An alias is listed under its own name.
    if (is_bundled($extension) && strcasecmp($name, $class->getName()) === 0) {
        print_class($class, $extension);
    }
}
// Phront assumes 64-bit integers, and some builds have 32.
$sizes = array('PHP_INT_MAX' => '9223372036854775807', 'PHP_INT_MIN' => '-9223372036854775808', 'PHP_INT_SIZE' => '8');
set_error_handler('record_deprecation');
foreach (get_defined_constants(true) as $extension => $constants) {
    foreach (is_bundled($extension) ? $constants : array() as $name => $value) {
        $text = isset($sizes[$name]) ? "int = $sizes[$name]" : format_value($value);
        $isDeprecated = false;
        constant($name);
        print_symbol($name, normalize_extension($extension), $isDeprecated, $text);
    }
}
echo "end\n";
