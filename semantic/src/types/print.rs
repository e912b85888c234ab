//! Writes types in PHPDoc syntax.

use std::fmt;

use super::{
    CallableParameter, CallableType, ShapeItem, Template, Text, Type, TypeArgument, Variance,
};

/// How tightly a type binds. An operand that binds less tightly than its position needs parentheses.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Precedence {
    Union,
    Intersection,
    /// `?A` and `callable(): A`, whose last operand would take a following `[]`.
    Prefix,
    Primary,
}

impl Type {
    /// The text that `Display` writes, exact also for names that are not UTF-8.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut printer = Printer(Vec::new());
        printer.print_type(self);
        printer.0
    }

    fn precedence(&self) -> Precedence {
        match self {
            Self::Union(_) => Precedence::Union,
            Self::Intersection(_) => Precedence::Intersection,
            Self::Nullable(_) | Self::Callable(_) => Precedence::Prefix,
            _ => Precedence::Primary,
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&String::from_utf8_lossy(&self.to_bytes()))
    }
}

struct Printer(Vec<u8>);

impl Printer {
    fn push(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
        self.0.extend_from_slice(text.as_ref());
        self
    }

    fn push_if(&mut self, condition: bool, text: &str) -> &mut Self {
        self.push(if condition { text } else { "" })
    }

    fn print_joined<T>(
        &mut self,
        items: &[T],
        separator: &str,
        print: impl for<'a> Fn(&'a mut Self, &T) -> &'a mut Self,
    ) -> &mut Self {
        for (index, item) in items.iter().enumerate() {
            print(self.push_if(index > 0, separator), item);
        }
        self
    }

    /// Prints `items` between `brackets`, or nothing if there are none.
    fn print_bracketed<T>(
        &mut self,
        brackets: &[u8; 2],
        items: &[T],
        print: impl for<'a> Fn(&'a mut Self, &T) -> &'a mut Self,
    ) -> &mut Self {
        if items.is_empty() {
            return self;
        }
        self.push([brackets[0]]).print_joined(items, ", ", print).push([brackets[1]])
    }

    fn print_operand(&mut self, operand: &Type, minimum: Precedence) -> &mut Self {
        let needs_parentheses = operand.precedence() < minimum;
        self.push_if(needs_parentheses, "(").print_type(operand).push_if(needs_parentheses, ")")
    }

    /// Prints a member of a union or an intersection. Other tools need parentheses around every
    /// compound member.
    fn print_member(&mut self, member: &Type) -> &mut Self {
        self.print_operand(member, Precedence::Primary)
    }

    fn print_type(&mut self, printed: &Type) -> &mut Self {
        match printed {
            Type::Builtin(builtin) => self.push(builtin.as_str()),
            Type::Relative(class) => self.push(class.as_str()),
            Type::Class(name) => self.push("\\").push(name.as_bytes()),
            Type::Pseudo(text) | Type::Template(text) | Type::Alias(text) | Type::Float(text) => {
                self.push(&**text)
            }
            Type::This => self.push("$this"),
            Type::Parameter(name) => self.push("($").push(&**name).push(")"),
            Type::Int(value) => self.push(value.to_string()),
            Type::String(value) => self.print_string(value),
            Type::Constant { class: Some(class), pattern } => {
                self.print_type(class).push("::").push(&**pattern)
            }
            Type::Constant { class: None, pattern } => self.push(&**pattern),
            Type::Nullable(inner) => self.push("?").print_operand(inner, Precedence::Primary),
            Type::Union(members) => self.print_joined(members, "|", Self::print_member),
            Type::Intersection(members) => self.print_joined(members, "&", Self::print_member),
            Type::Array(element) => self.print_member(element).push("[]"),
            Type::Offset { base, offset } => {
                self.print_member(base).push("[").print_type(offset).push("]")
            }
            Type::Generic { base, purity, arguments } => {
                self.print_type(base).print_bracketed(b"[]", purity, Self::print_inner);
                self.print_bracketed(b"<>", arguments, Self::print_argument)
            }
            Type::Shape { base, items, rest } => {
                self.print_type(base).push("{").print_joined(items, ", ", Self::print_item);
                if let Some(rest) = rest {
                    self.push_if(!items.is_empty(), ", ").push("...").print_bracketed(
                        b"<>",
                        rest,
                        Self::print_inner,
                    );
                }
                self.push("}")
            }
            Type::Callable(callable) => self.print_callable(callable),
            Type::Conditional(parts) => {
                self.push("(")
                    .print_subject(&parts.subject)
                    .push(" ")
                    .push(&*parts.operator)
                    .push(" ");
                self.print_type(&parts.target).push(" ? ").print_subject(&parts.then);
                self.push(" : ").print_inner(&parts.otherwise).push(")")
            }
            Type::Bounded(template) => self.print_template(template),
        }
    }

    /// Prints a type in a position where a parameter needs no parentheses.
    fn print_inner(&mut self, inner: &Type) -> &mut Self {
        match inner {
            Type::Parameter(name) => self.push("$").push(&**name),
            _ => self.print_type(inner),
        }
    }

    /// Prints an operand of a conditional type, where a callable would take the following `:`.
    fn print_subject(&mut self, subject: &Type) -> &mut Self {
        match subject {
            Type::Callable(callable)
                if callable.base != Type::Pseudo(Text::new("func_num_args")) =>
            {
                self.print_member(subject)
            }
            _ => self.print_inner(subject),
        }
    }

    fn print_string(&mut self, value: &[u8]) -> &mut Self {
        let is_plain = !value.iter().any(u8::is_ascii_control)
            && str::from_utf8(value).is_ok_and(|text| !text.contains("*/"));
        let quote = if is_plain { b'\'' } else { b'"' };
        self.push([quote]);
        for &byte in value {
            match byte {
                _ if byte == b'\\' || byte == quote => self.push([b'\\', byte]),
                ..b' ' | b'$' | b'/' | 0x7f.. if !is_plain => self.push(format!("\\x{byte:02x}")),
                _ => self.push([byte]),
            };
        }
        self.push([quote])
    }

    fn print_argument(&mut self, argument: &TypeArgument) -> &mut Self {
        self.push(match argument.variance {
            Some(Variance::Invariant) => "invariant ",
            Some(Variance::Covariant) => "covariant ",
            Some(Variance::Contravariant) => "contravariant ",
            None => "",
        });
        match &argument.value {
            Some(value) => self.print_inner(value),
            None => self.push("*"),
        }
    }

    fn print_item(&mut self, item: &ShapeItem) -> &mut Self {
        let is_identifier = |key: &[u8]| {
            key.first().is_some_and(|first| !first.is_ascii_digit())
                && key.iter().all(|&byte| byte.is_ascii_alphanumeric() || byte == b'_')
        };
        match &item.key {
            Some(Type::String(key)) if is_identifier(key) => self.push(&**key),
            Some(key) => self.print_type(key),
            None => return self.print_type(&item.value),
        };
        self.push_if(item.is_optional, "?").push(": ").print_type(&item.value)
    }

    fn print_callable(&mut self, callable: &CallableType) -> &mut Self {
        self.print_type(&callable.base).print_bracketed(b"[]", &callable.purity, Self::print_inner);
        self.print_bracketed(b"<>", &callable.templates, Self::print_template);
        self.push("(").print_joined(&callable.parameters, ", ", Self::print_parameter).push(")");
        match &callable.return_type {
            Some(return_type) => self.push(": ").print_operand(return_type, Precedence::Prefix),
            None => self,
        }
    }

    fn print_parameter(&mut self, parameter: &CallableParameter) -> &mut Self {
        if let Some(type_hint) = &parameter.type_hint {
            self.print_type(type_hint).push_if(parameter.name.is_some(), " ");
        }
        self.push_if(parameter.is_by_reference, "&").push_if(parameter.is_variadic, "...");
        if let Some(name) = &parameter.name {
            self.push("$").push(&**name);
        }
        self.push_if(parameter.is_optional, "=")
    }

    fn print_template(&mut self, template: &Template) -> &mut Self {
        self.push(&*template.name);
        let parts = [
            (" of ", &template.upper_bound),
            (" super ", &template.lower_bound),
            (" = ", &template.default),
        ];
        for (prefix, part) in parts {
            if let Some(part) = part {
                self.push(prefix).print_type(part);
            }
        }
        self
    }
}
