//! Describes symbols as `scripts/symbols.php` does.

use std::fmt::Display;

use phront::ast::Modifiers;
use phront::semantic::eval::Value;
use phront::semantic::symbols::{
    ClassSymbol, Declaration, Expression, PropertyOrigin, Signature, Symbols, TraitAdaptation,
};
use phront::semantic::types::ModifiersExt;

pub fn describe_symbols(symbols: &Symbols) -> String {
    let mut output = Output::default();
    symbols.classes.iter().for_each(|class| output.push_class(class));
    for function in &symbols.functions {
        output.push_function(
            "function",
            &function.declaration,
            &function.signature,
            &function.name.to_string(),
        );
    }
    for constant in &symbols.constants {
        let details = format!("{} {}", constant.name, format_expression(constant.value.as_ref()));
        output.push(
            if constant.is_define { "define" } else { "const" },
            &constant.declaration,
            &details,
        );
    }
    output.0
}

#[derive(Default)]
struct Output(String);

impl Output {
    fn push(&mut self, kind: &str, declaration: &Declaration, details: &str) {
        let (offset, range) = (declaration.name_range.start(), declaration.range);
        for attribute in &*declaration.attributes {
            self.0 += &format!("{offset:?}#{:?} {}", attribute.range.start(), attribute.name);
            for argument in &attribute.arguments {
                self.0 += &format!(
                    " {}={}",
                    join(&argument.name),
                    format_expression(Some(&argument.expression))
                );
            }
            self.0 += "\t";
        }
        self.0 += &format!(
            "{offset:?}:{kind} {:?} {:?} {}\t",
            range.start(),
            range.end(),
            details.replace(['\t', '\r', '\n'], " ")
        );
    }

    fn push_function(
        &mut self,
        kind: &str,
        declaration: &Declaration,
        signature: &Signature,
        details: &str,
    ) {
        let reference = if signature.returns_reference { "&" } else { "" };
        let (result, count) = (join(&signature.return_type.native), signature.parameters.len());
        self.push(kind, declaration, &format!("{reference}{result} {count} {details}"));
        for parameter in &signature.parameters {
            let reference = if parameter.is_by_reference { "&" } else { "" };
            let variadic = if parameter.is_variadic { "..." } else { "" };
            let (native, default) = (
                join(&parameter.declared_type.native),
                format_expression(parameter.default.as_ref()),
            );
            self.push(
                "parameter",
                &parameter.declaration,
                &format!("{reference}{variadic}{} {native} {default}", parameter.name),
            );
        }
    }

    fn push_class(&mut self, class: &ClassSymbol) {
        let adaptations = class.trait_adaptations.iter().map(|rule| match rule {
            TraitAdaptation::Precedence { trait_name, method, .. } => {
                format!("{trait_name}::{method}")
            }
            TraitAdaptation::Alias { trait_name, method, .. } => {
                format!("{}::{method}", join(trait_name))
            }
        });
        let details = [
            join(&class.name),
            format_modifiers(class.modifiers),
            join(&class.parent),
            join(&class.interfaces),
            join(&class.traits),
            join(adaptations),
            join(&class.backing_type),
        ];
        self.push(
            &format!("{:?}", class.kind).to_lowercase(),
            &class.declaration,
            &details.join(" "),
        );
        for method in class.methods.iter().filter(|method| !method.is_tag) {
            let details = format!(
                "{} {} {}",
                method.name,
                format_modifiers(method.modifiers),
                method.has_body
            );
            self.push_function("method", &method.declaration, &method.signature, &details);
        }
        for case in &class.cases {
            self.push(
                "case",
                &case.declaration,
                &format!("{} {}", case.name, format_expression(case.value.as_ref())),
            );
        }
        for constant in &class.constants {
            let (modifiers, value) =
                (format_modifiers(constant.modifiers), format_expression(constant.value.as_ref()));
            self.push(
                "constant",
                &constant.declaration,
                &format!("{} {modifiers} {value}", constant.name),
            );
        }
        for property in &class.properties {
            if matches!(property.origin, PropertyOrigin::Declared | PropertyOrigin::Promoted) {
                let (modifiers, default) = (
                    format_modifiers(property.modifiers),
                    format_expression(property.default.as_ref()),
                );
                let native = join(&property.declared_type.native);
                self.push(
                    "property",
                    &property.declaration,
                    &format!("{} {modifiers} {native} {default}", property.name),
                );
            }
        }
    }
}

fn join(items: impl IntoIterator<Item: Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(",")
}

fn format_modifiers(modifiers: Modifiers) -> String {
    join(modifiers.keywords())
}

fn format_expression(expression: Option<&Expression>) -> String {
    join(expression.map(|expression| expression.value.as_ref().map_or("?".into(), format_value)))
}

fn format_value(value: &Value) -> String {
    match value {
        Value::Null => "null".into(),
        Value::Bool(value) => value.to_string(),
        Value::Int(value) => value.to_string(),
        Value::Float(value) => format!("f{:016x}", value.to_bits()),
        Value::String(bytes) => {
            bytes.iter().fold("x".into(), |text: String, byte| text + &format!("{byte:02x}"))
        }
        Value::Array(array) => {
            let entries = array.iter().map(|(key, value)| {
                format!("{}:{}", format_value(&key.clone().into()), format_value(value))
            });
            format!("[{}]", join(entries))
        }
    }
}
