//! Compares what the public API of the table returns with one build of PHP.

use phront::PhpVersion;
use phront::ast::Modifiers;
use phront::semantic::builtins::{self, BuiltinClass, ConstantValue, PassingMode, Signature};
use phront::semantic::types::ModifiersExt;

use super::build::{Build, Key, Kind, Observation};
use super::php_src::PhpSource;
use crate::summary::Summary;

pub fn verify_build(build: &Build, builds: &[Build], summary: &mut Summary) {
    let version = build.version;
    for (key, observation) in &build.symbols {
        match describe_symbol(key, version) {
            Some((description, is_deprecated))
                if is_same(&description, observation)
                    && is_deprecated >= observation.is_deprecated =>
            {
                summary.count("same symbol");
            }
            Some((description, _))
                if builds.iter().any(|other| {
                    let observation = other.symbols.get(key).filter(|_| other.version == version);
                    observation.is_some_and(|found| {
                        found.description == description
                            && description != build.symbols[key].description
                    })
                }) =>
            {
                summary.note("changed in a patch release", format_args!("PHP {version}: {key:?}"))
            }
            ours => summary.fail(
                "different symbol",
                format_args!(
                    "PHP {version}: {key:?} is {:?}, not {ours:?}",
                    observation.description
                ),
            ),
        }
    }
    let functions = builtins::functions().filter(|function| function.is_guaranteed_in(version));
    let classes = builtins::classes().filter(|class| class.is_guaranteed_in(version));
    let constants = builtins::constants().filter(|constant| constant.is_guaranteed_in(version));
    let guaranteed = functions
        .map(|function| Key::new(Kind::Function, function.name()))
        .chain(classes.map(|class| Key::new(Kind::Class, class.name())))
        .chain(constants.map(|constant| Key::new(Kind::Constant, constant.name())));
    for key in guaranteed.filter(|key| !build.symbols.contains_key(key)) {
        summary.fail("guaranteed but missing", format_args!("PHP {version}: {key:?}"));
    }
}

/// Tests our reading of the stubs, where `build` shows what PHP makes of them.
pub fn verify_stubs(build: &Build, sources: &[PhpSource], summary: &mut Summary) {
    let stubs =
        sources.iter().map(|source| &source.stubs).filter(|stubs| stubs.version == build.version);
    for (key, stub) in stubs.flat_map(|stubs| &stubs.symbols).filter(|(key, _)| !key.is_constant())
    {
        match build.symbols.get(key) {
            Some(reflected) if is_same(&stub.description, reflected) => summary.count("same stub"),
            Some(reflected) => summary.note(
                "different stub",
                format_args!(
                    "PHP {}: {key:?} is {:?}, not {:?}",
                    build.version, reflected.description, stub.description
                ),
            ),
            None => {}
        }
    }
}

/// Whether the descriptions agree, apart from a value that we omit or a signature that PHP omits.
fn is_same(ours: &str, observation: &Observation) -> bool {
    let theirs = observation.description.as_str();
    let normalize = |text: &str| {
        let value = text.rsplit_once("float = ").and_then(|(_, value)| value.parse::<f64>().ok());
        let mut words: Vec<_> = text.split_whitespace().map(str::to_owned).collect();
        if let (Some(value), Some(last)) = (value, words.last_mut()) {
            *last = value.to_string();
        }
        words
    };
    let without_value = theirs
        .split_once(" = ")
        .filter(|_| !theirs.ends_with(')'))
        .map_or(theirs, |(prefix, _)| prefix);
    theirs.ends_with('?')
        || normalize(ours) == normalize(theirs)
        || normalize(ours) == normalize(without_value)
}

/// The description of a symbol as the script prints it, and whether it is deprecated.
fn describe_symbol(key: &Key, version: PhpVersion) -> Option<(String, bool)> {
    let name = key.name.as_bytes();
    match (key.kind, &key.member) {
        (Kind::Function, _) => {
            let function = builtins::find_function(name).filter(|found| found.is_in(version))?;
            Some((
                format_signature(function.signature(version)),
                function.is_deprecated_in(version),
            ))
        }
        (Kind::Constant, _) => {
            let constant = builtins::find_constant(name)?;
            Some((
                format_constant(constant.type_text(version)?, constant.value(version)),
                constant.is_deprecated_in(version),
            ))
        }
        (Kind::Class, None) => {
            let class = builtins::find_class(name)?;
            let mut text = format!("{:?}", class.kind(version)?).to_lowercase();
            text.extend(class.parent(version).map(|parent| format!(" extends {}", parent.name())));
            for (index, interface) in class.interfaces(version).enumerate() {
                text.extend([if index == 0 { " implements " } else { " " }, interface.name()]);
            }
            Some((prepend_modifiers(class.modifiers(version), &text), false))
        }
        (Kind::Class, Some(member)) => {
            describe_member(builtins::find_class(name)?, member, version)
        }
    }
}

fn describe_member(
    class: BuiltinClass,
    member: &str,
    version: PhpVersion,
) -> Option<(String, bool)> {
    if let Some(name) = member.strip_suffix("()") {
        let (_, method) = class.find_method(name.as_bytes(), version)?;
        let text = format_signature(method.signature(version));
        Some((
            prepend_modifiers(method.modifiers(version), &text),
            method.is_deprecated_in(version),
        ))
    } else if let Some(name) = member.strip_prefix('$') {
        let (_, property) = class.find_property(name.as_bytes(), version)?;
        Some((
            prepend_modifiers(
                property.modifiers(version),
                property.type_text(version).unwrap_or(""),
            ),
            false,
        ))
    } else {
        let (_, constant) = class.find_constant(member.as_bytes(), version)?;
        let typed = if constant.native_type(version).is_some() { "typed " } else { "" };
        let text = format!(
            "{typed}{}",
            format_constant(constant.type_text(version)?, constant.value(version))
        );
        Some((
            prepend_modifiers(constant.modifiers(version), &text),
            constant.is_deprecated_in(version),
        ))
    }
}

fn prepend_modifiers(modifiers: Modifiers, text: &str) -> String {
    modifiers.keywords().map(|keyword| format!("{keyword} ")).chain([text.into()]).collect()
}

fn format_constant(type_text: &str, value: Option<ConstantValue>) -> String {
    match value {
        None => type_text.into(),
        Some(ConstantValue::Null) => "null = null".into(),
        Some(ConstantValue::Bool(value)) => format!("bool = {value}"),
        Some(ConstantValue::Int(value)) => format!("int = {value}"),
        Some(ConstantValue::Float(value)) => format!("float = {value}"),
        Some(ConstantValue::String(value)) => {
            format!("string = '{}'", String::from_utf8_lossy(value))
        }
    }
}

fn format_signature(signature: Option<Signature>) -> String {
    let Some(signature) = signature else { return "?".into() };
    let parameters = signature.parameters().map(|parameter| {
        let mut text = parameter.type_text.map_or(String::new(), |text| format!("{text} "));
        text += match parameter.passing_mode {
            PassingMode::Value => "",
            PassingMode::Reference => "&",
            PassingMode::PreferReference => "*",
        };
        text.extend([if parameter.is_variadic { "...$" } else { "$" }, parameter.name]);
        if parameter.is_optional && !parameter.is_variadic {
            text.extend([" = ", parameter.default_text.unwrap_or("?")]);
        }
        text
    });
    let reference = if signature.returns_reference() { "&" } else { "" };
    let separator = if signature.has_tentative_return_type() { ": tentative " } else { ": " };
    let return_type =
        signature.return_type_text().map_or(String::new(), |text| format!("{separator}{text}"));
    format!("{reference}({}){return_type}", parameters.collect::<Vec<_>>().join("; "))
}
