<?php
// Takes files of generated programs, each after a line with its length. Runs each program in a new
// namespace, and prints a line with its output and the class of what it throws.

/** The state that programs share with the functions below. */
class State
{
    public static $counter;
    public static $step_count;
}

class Box
{
    public $value = 4;

    public function advance()
    {
        return ++$this->value;
    }
}

function trace($value)
{
    echo "<$value>";
    return $value;
}

function increment(&$variable)
{
    return ++$variable;
}

function advance_counter()
{
    return ++State::$counter;
}

/** Ends a program that a rewrite has made recursive. */
function count_step()
{
    if (++State::$step_count > 200) {
        throw new OverflowException();
    }
}

function run_program()
{
    eval(func_get_arg(0));
}

error_reporting(E_ERROR | E_COMPILE_ERROR);
$program_count = 0;
foreach (array_slice($argv, 1) as $file) {
    $stream = fopen($file, 'rb');
    while ($length = (int) fgets($stream)) {
        State::$counter = State::$step_count = 0;
        $code = substr(fread($stream, $length), strlen('<?php'));
        ob_start();
        try {
            run_program(str_replace('namespace Sample;', 'namespace Sample' . ++$program_count . ';', $code));
        } catch (Throwable $error) {
            echo ' throws ', get_class($error);
        }
        echo strtr(ob_get_clean(), "\n", ' '), "\n";
    }
}
