<?php
// Takes files of generated programs, each after a line with its length. Runs each program, and prints
// a line with its result and the levels of its warnings, or with the class of what it throws.

declare(strict_types=1);

/** Hides a value from the compiler, for which an invalid constant array is a fatal error. */
function identity($value)
{
    return $value;
}

function describe($value): string
{
    if (is_array($value)) {
        $text = '[';
        foreach ($value as $key => $item) {
            $text .= describe($key) . '=>' . describe($item) . ',';
        }
        return $text . ']';
    }
    if (is_float($value)) {
        return is_nan($value) ? 'NAN' : 'float:' . bin2hex(pack('E', $value));
    }
    return is_string($value) ? '"' . rawurlencode($value) . '"' : json_encode($value);
}

error_reporting(-1);
set_error_handler(function (int $level) use (&$levels): void {
    if (error_reporting() & $level) {
        $levels[$level & (E_DEPRECATED | E_USER_DEPRECATED) ? ' deprecation' : ' warning'] = true;
    }
});
foreach (array_slice($argv, 1) as $file) {
    $stream = fopen($file, 'rb');
    while ($length = (int) fgets($stream)) {
        $levels = [];
        try {
            $value = eval(fread($stream, $length));
            ksort($levels);
            echo describe($value), implode(array_keys($levels)), "\n";
        } catch (Error $error) {
            echo 'throws ', get_class($error), "\n";
        }
    }
}
