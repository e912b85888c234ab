use phront_semantic::eval::Value;

use crate::rules::prelude::*;

pub const RULE: Rule = Rule {
    code: "printf-arguments",
    summary: "A constant format of the `printf` family that is invalid, or does not match its arguments",
    details: "PHP throws for an unknown conversion or a missing value, and ignores a surplus value.",
    category: Category::Values,
    examples: &[
        Example::reported("printf('%s of %s', $count);"),
        Example::reported("printf('%s', $count, $total);"),
        Example::accepted("printf('%2$s: %1$05.1f%%', $share, $name);"),
    ],
    is_local: true,
    kinds: &[K::CallExpr],
    check,
    ..Rule::DEFAULT
};

fn check<'p>(context: &Context<'p>, node: FlatNode<'p>) -> Option<()> {
    let call = CallExpr::cast(node)?;
    let (format_index, takes_array) = match context.resolve_builtin(call)?.name() {
        "printf" | "sprintf" => (0, false),
        "fprintf" => (1, false),
        "vprintf" | "vsprintf" => (0, true),
        "vfprintf" => (1, true),
        _ => return None,
    };
    let arguments = call.argument_list()?.positional()?;
    let (&format, values) = arguments.get(format_index..)?.split_first()?;
    let value = match format {
        Expr::StringLiteral(_) => format.literal(context.newest_version())?.into(),
        Expr::VariableExpr(_) | Expr::CallExpr(_) | Expr::MethodCallExpr(_) => return None,
        _ => context.evaluate(format)?,
    };
    let expected = match count_values(Value::as_bytes(&value)?) {
        Ok(count) => count,
        Err(offset) => {
            context.report(
                format.text_range(),
                format!("the conversion at byte {offset} of the format is invalid"),
            );
            return None;
        }
    };
    let actual = match values {
        _ if !takes_array => values.len(),
        [Expr::ArrayExpr(array)] if array.items().all(|it| matches!(it, ArrayItem::Expr(_))) => {
            array.items().count()
        }
        _ => return None,
    };
    if actual != expected {
        let noun = if expected == 1 { "value" } else { "values" };
        context.report(
            format.text_range(),
            format!("the format takes {expected} {noun}, but the call passes {actual}"),
        );
    }
    Some(())
}

/// Returns the number of values that `format` needs, or the offset of its first invalid conversion.
fn count_values(format: &[u8]) -> Result<usize, usize> {
    let mut scanner = FormatScanner { rest: format, sequential_count: 0, value_count: 0 };
    while let Some(index) = memchr::memchr(b'%', scanner.rest) {
        let offset = format.len() - scanner.rest.len() + index;
        scanner.rest = &scanner.rest[index + 1..];
        if !scanner.eat(b"%") {
            scanner.scan_conversion().ok_or(offset)?;
        }
    }
    Ok(scanner.value_count)
}

struct FormatScanner<'f> {
    rest: &'f [u8],
    /// The number of values that were taken without a position.
    sequential_count: usize,
    value_count: usize,
}

impl FormatScanner<'_> {
    /// Scans `[position$][flags][width][.precision][l]specifier`.
    fn scan_conversion(&mut self) -> Option<()> {
        self.take_value()?;
        while self.eat(b" 0+-") || self.eat(b"'") && self.rest.split_off_first().is_some() {}
        self.scan_size()?;
        if self.eat(b".") {
            self.scan_size()?;
        }
        self.eat(b"l");
        self.eat(b"bcdeEfFgGhHosuxX%").then_some(())
    }

    fn scan_size(&mut self) -> Option<()> {
        while self.eat(b"0123456789") {}
        if self.eat(b"*") { self.take_value() } else { Some(()) }
    }

    /// Takes the value at `position$`, or else the next one.
    fn take_value(&mut self) -> Option<()> {
        let (digits, rest) =
            self.rest.split_at(self.rest.iter().take_while(|it| it.is_ascii_digit()).count());
        let position = if let Some(rest) = rest.strip_prefix(b"$") {
            self.rest = rest;
            str::from_utf8(digits).ok()?.parse().ok().filter(|&position| position > 0)?
        } else {
            self.sequential_count += 1;
            self.sequential_count
        };
        self.value_count = self.value_count.max(position);
        Some(())
    }

    /// Consumes the next byte if it is one of `bytes`.
    fn eat(&mut self, bytes: &[u8]) -> bool {
        self.rest.first().is_some_and(|byte| bytes.contains(byte))
            && self.rest.split_off_first().is_some()
    }
}
