<?php
// Prints, in the format of `php -l`, the parse error of each given file that has one.
// The parser runs in this one process, where `php -l` before 8.3 needs one process per file.
foreach (array_slice($argv, 1) as $file) {
    try {
        token_get_all(file_get_contents($file), TOKEN_PARSE);
    } catch (ParseError $error) {
        echo "Parse error: {$error->getMessage()} in $file on line {$error->getLine()}\n";
        echo "Errors parsing $file\n";
    } catch (CompileError $error) {
        // Left to `php -l`.
    }
}
