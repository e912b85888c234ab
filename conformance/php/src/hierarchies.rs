//! The `hierarchies` command: compares generated class hierarchies with `php -l`.
//!
//! Two random signatures are almost never compatible. An overriding member is therefore a copy of
//! the inherited one with few changes, so that about half of the files are valid.

use anyhow::Result;
use fastrand::Rng;
use phront::PhpVersion::{self, *};
use phront::semantic::builtins::{self, PassingMode};

use crate::inputs::Input;
use crate::lint::Comparison;
use crate::ours;
use crate::summary::Summary;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    comparison: Comparison,
    /// The number of files to generate
    #[arg(long)]
    count: std::num::NonZeroUsize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args, summary: &mut Summary) -> Result<()> {
    let version = ours::options(&args.comparison.reference)?.version;
    let builtin_parents =
        builtins::classes().filter(|class| class.is_guaranteed_in(version)).collect();
    let mut generator = Generator { rng: Rng::with_seed(args.seed), version, builtin_parents };
    let inputs = (1..=args.count.get()).map(|number| Input {
        name: format!("hierarchy-{number}"),
        source: generator.generate_file().into(),
    });
    args.comparison.run(&inputs.collect::<Vec<_>>(), summary)
}

/// Alternatives that are separated by spaces, each list with its first version. `-` is empty.
type Choices = &'static [(PhpVersion, &'static str)];

const CLASS_NAMES: [&str; 5] = ["A", "B", "C", "D", "E"];
const TYPES: Choices = &[
    (
        V5_2,
        "- - - array A A B b C D self Unknown Traversable Iterator ArrayIterator Exception Countable",
    ),
    (V7_0, "int int string float bool Closure Throwable"),
    (V7_1, "iterable ?iterable ?int ?A ?B ?self ?array ?Unknown"),
    (V7_2, "object ?object"),
    (
        V8_0,
        "mixed int|string int|false A|B B|C|null A|Unknown array|Traversable array|object array|Unknown self|int",
    ),
    (V8_1, "A&B A&Countable Iterator&Countable B&Unknown Countable&Traversable"),
    (V8_2, "null false true (A&B)|null (Iterator&Countable)|A (A&Countable)|(B&Unknown)|int"),
];
const PARAMETER_TYPES: Choices = &[(V5_4, "callable")];
const RETURN_TYPES: Choices = &[
    (V7_0, "callable"),
    (V7_1, "void"),
    (V8_0, "static static ?static static|array"),
    (V8_1, "never"),
];
const VISIBILITIES: Choices = &[(V5_2, "public public protected private")];
const METHOD_MODIFIERS: Choices = &[(V5_2, "- - static final abstract abstract")];
const PROPERTY_MODIFIERS: Choices = &[
    (V5_2, "- - static"),
    (V8_1, "readonly"),
    (V8_4, "final abstract abstract public(set) protected(set) private(set)"),
];
const CONSTANT_MODIFIERS: Choices = &[(V5_2, "- -"), (V8_1, "final")];
const DEFAULTS: Choices = &[(V5_2, "- =UNKNOWN =UNKNOWN =null")];
const HOOKS: Choices = &[
    (V5_2, "-"),
    (
        V8_4,
        r"- - get=>1; set{} get=>1;set{} get=>$this->p; set=>1; &get=>$this->q; &get=>$this->p;",
    ),
    (V8_4, r"final~get=>1; #[\Override]get=>1; #[\Override]set{} set(mixed$v){} set(A|int$v){}"),
];
const ABSTRACT_HOOKS: Choices =
    &[(V8_4, "get; set; get;set; &get; get;set{} set(mixed$v); get=>1;")];
const ATTRIBUTES: Choices = &[(V5_2, "-"), (V8_0, r"#[\Override] #[\ReturnTypeWillChange]")];
const CLASS_KEYWORDS: Choices = &[
    (
        V5_2,
        "class class class class class class class class class class class class class class class",
    ),
    (
        V5_2,
        "abstract~class abstract~class abstract~class abstract~class abstract~class abstract~class",
    ),
    (V5_2, "final~class interface"),
    (V5_4, "trait"),
    (V8_2, "readonly~class"),
];

#[derive(Clone, Copy, Default, PartialEq)]
enum MemberKind {
    #[default]
    Method,
    Property,
    Constant,
}

#[derive(Clone, Default)]
struct Parameter {
    type_hint: &'static str,
    is_reference: bool,
    default: &'static str,
}

#[derive(Clone, Default)]
struct Member {
    kind: MemberKind,
    name: &'static str,
    attribute: &'static str,
    visibility: &'static str,
    modifier: &'static str,
    /// The return type, or the type of a property or a constant.
    type_hint: &'static str,
    parameters: Vec<Parameter>,
    is_variadic: bool,
    returns_reference: bool,
    hooks: &'static str,
}

struct Generator {
    rng: Rng,
    version: PhpVersion,
    builtin_parents: Vec<builtins::BuiltinClass>,
}

impl Generator {
    fn choose(&mut self, lists: &[Choices]) -> &'static str {
        let available = lists.iter().copied().flatten().filter(|(since, _)| *since <= self.version);
        let words: Vec<_> = available.flat_map(|(_, words)| words.split(' ')).collect();
        self.rng.choice(words).filter(|word| *word != "-").unwrap_or_default()
    }

    fn is_one_in(&mut self, count: usize) -> bool {
        self.rng.usize(..count) == 0
    }

    fn generate_file(&mut self) -> String {
        let mut source = String::from("<?php\n");
        if self.version >= V5_3 && self.is_one_in(8) {
            source += "namespace N; use Traversable, Iterator, Countable, Exception, Closure;\n";
        }
        // Each class with the members that its subclasses can override.
        let mut classes: Vec<(String, Vec<Member>)> = Vec::new();
        if self.is_one_in(3) {
            let index = self.rng.usize(..self.builtin_parents.len());
            let class = self.builtin_parents[index];
            classes.push((format!("\\{}", class.name()), self.list_builtin_members(class)));
        }
        for index in 0..self.rng.usize(2..=CLASS_NAMES.len()) {
            let name =
                CLASS_NAMES[if self.is_one_in(30) { self.rng.usize(..=index) } else { index }];
            let parent = match self.rng.usize(..10) {
                0 => None,
                1 => self.rng.choice(&classes),
                _ => classes.last(),
            };
            let (parent_name, mut members) = parent.cloned().unwrap_or_default();
            let declaration = self.generate_class(name, &parent_name, &mut members);
            source += &match self.rng.usize(..60) {
                0 => format!("if (1) {{ {declaration} }}\n"),
                1 => format!("{{ {declaration} }}\n"),
                _ => declaration + "\n",
            };
            classes.push((name.into(), members));
        }
        if self.version < V5_3 { source.replace('\\', "") } else { source }.replace('~', " ")
    }

    /// Generates a declaration, and updates `members` from the inherited ones to its own.
    fn generate_class(&mut self, name: &str, parent: &str, members: &mut Vec<Member>) -> String {
        let mut keyword = self.choose(&[CLASS_KEYWORDS]);
        if !parent.is_empty() && !keyword.ends_with("class") {
            keyword = "class";
        }
        let mut text = format!("{keyword} {name}");
        if !parent.is_empty() {
            text += &format!(" extends {parent}");
        }
        text += match self.rng.usize(..80) {
            _ if !keyword.ends_with("class") => " {\n",
            0 => " implements Unknown {\n",
            1 if self.version >= V5_4 => " { use Unknown;\n",
            2 => " { function __toString() {}\n",
            _ => " {\n",
        };
        let mut declared: Vec<Member> = Vec::new();
        for _ in 0..self.rng.usize(..4) {
            let inherited = self.rng.choice(&*members).cloned().filter(|_| !self.is_one_in(4));
            let change_count =
                if inherited.is_some() { self.rng.usize(..5) / 3 } else { self.rng.usize(..5) };
            let mut member = inherited.unwrap_or_else(|| self.create_member(keyword));
            (0..change_count).for_each(|_| self.change_member(&mut member));
            let is_same = |other: &Member| other.name.eq_ignore_ascii_case(member.name);
            if !declared.iter().any(is_same) {
                members.retain(|other| !is_same(other));
                text += &self.format_member(&mut member, keyword);
                declared.push(member);
            }
        }
        members.extend(declared);
        text + "}"
    }

    fn create_member(&mut self, class_keyword: &str) -> Member {
        let (kind, name) = match self.rng.usize(..10) {
            0..3 if class_keyword != "interface" => (MemberKind::Property, "p"),
            3 if class_keyword != "trait" => (MemberKind::Constant, "X"),
            _ => (
                MemberKind::Method,
                self.choose(&[&[(V5_2, "f f F g g h __construct __construct A B")]]),
            ),
        };
        let mut member = Member { kind, name, visibility: "public", ..Member::default() };
        member.type_hint = self.choose_value_type(&member);
        member
    }

    fn choose_value_type(&mut self, member: &Member) -> &'static str {
        match member.kind {
            MemberKind::Method if self.version >= V7_0 && member.name != "__construct" => {
                self.choose(&[TYPES, RETURN_TYPES])
            }
            MemberKind::Property if self.version >= V7_4 => self.choose(&[TYPES]),
            MemberKind::Constant if self.version >= V8_3 => self.choose(&[TYPES]),
            _ => "",
        }
    }

    fn change_member(&mut self, member: &mut Member) {
        let index = self.rng.usize(..member.parameters.len().max(1));
        match (self.rng.usize(..16), member.kind, member.parameters.get_mut(index)) {
            (0..4, ..) => member.type_hint = self.choose_value_type(member),
            (4, ..) => member.visibility = self.choose(&[VISIBILITIES]),
            (5, ..) => member.attribute = self.choose(&[ATTRIBUTES]),
            (6 | 7, MemberKind::Method, _) => member.modifier = self.choose(&[METHOD_MODIFIERS]),
            (6..11, MemberKind::Property, _) => {
                member.modifier = self.choose(&[PROPERTY_MODIFIERS])
            }
            (_, MemberKind::Property, _) => member.hooks = self.choose(&[HOOKS]),
            (_, MemberKind::Constant, _) => member.modifier = self.choose(&[CONSTANT_MODIFIERS]),
            (8, ..) if self.is_one_in(2) => member.returns_reference ^= true,
            (8, ..) => member.is_variadic ^= self.version >= V5_6,
            (9..12, _, Some(parameter)) => {
                parameter.type_hint = self.choose(&[TYPES, PARAMETER_TYPES])
            }
            (12, _, Some(parameter)) => parameter.default = self.choose(&[DEFAULTS]),
            (13, _, Some(parameter)) if self.is_one_in(2) => parameter.is_reference ^= true,
            (13, _, Some(_)) => _ = member.parameters.pop(),
            _ => member.parameters.push(Parameter {
                type_hint: self.choose(&[TYPES, PARAMETER_TYPES]),
                is_reference: false,
                default: self.choose(&[DEFAULTS]),
            }),
        }
    }

    /// Formats `member`, after removing most of what is an error without any inheritance.
    fn format_member(&mut self, member: &mut Member, class_keyword: &str) -> String {
        let is_interface = class_keyword == "interface";
        let is_abstract_allowed =
            class_keyword.starts_with("abstract") && member.visibility != "private";
        let needs_type = member.modifier == "readonly" || member.modifier.ends_with("(set)");
        if is_interface
            || (member.modifier == "abstract" && !is_abstract_allowed)
            || (needs_type && member.type_hint.is_empty())
        {
            member.modifier = "";
        }
        let visibility = if is_interface { "public" } else { member.visibility };
        let attribute = std::mem::take(&mut member.attribute);
        let Member { name, modifier, type_hint, .. } = *member;
        let rest = match member.kind {
            MemberKind::Constant if self.version < V7_1 => return format!("const {name} = 1;\n"),
            MemberKind::Constant => format!("const {type_hint} {name} = UNKNOWN;"),
            MemberKind::Property => {
                let hooks = match modifier {
                    "abstract" => self.choose(&[ABSTRACT_HOOKS]),
                    "static" | "readonly" => "",
                    _ => member.hooks,
                };
                let default =
                    if modifier != "readonly" && self.version >= V7_4 && self.is_one_in(10) {
                        " = UNKNOWN"
                    } else {
                        ""
                    };
                match hooks {
                    "" if self.version >= V8_0 && self.is_one_in(10) => {
                        return format!(
                            "function __construct({attribute} {visibility} {modifier} {type_hint} ${name}) {{}}\n"
                        );
                    }
                    "" => format!("{type_hint} ${name}{default};"),
                    _ => format!("{type_hint} ${name}{default} {{ {hooks} }}"),
                }
            }
            MemberKind::Method => {
                let parameters = member.parameters.iter().enumerate().map(|(index, parameter)| {
                    let Parameter { type_hint, is_reference, default } = parameter;
                    let reference = if *is_reference { "&" } else { "" };
                    if member.is_variadic && index + 1 == member.parameters.len() {
                        format!("{type_hint} {reference}...$a{index}")
                    } else {
                        format!("{type_hint} {reference}$a{index}{default}")
                    }
                });
                format!(
                    "function {}{name}({}){}{type_hint}{}",
                    if member.returns_reference { "&" } else { "" },
                    parameters.collect::<Vec<_>>().join(", "),
                    if type_hint.is_empty() { "" } else { ": " },
                    if is_interface || modifier == "abstract" { ";" } else { " {}" },
                )
            }
        };
        format!("{attribute} {visibility} {modifier} {rest}\n")
    }

    fn list_builtin_members(&self, class: builtins::BuiltinClass) -> Vec<Member> {
        let version = self.version;
        let mut members = Vec::new();
        let create_member =
            |kind, name, modifiers: phront::ast::Modifiers, type_hint: Option<_>| Member {
                kind,
                name,
                visibility: if modifiers.is_public() { "public" } else { "protected" },
                modifier: if modifiers.is_static { "static" } else { "" },
                type_hint: type_hint.unwrap_or_default(),
                ..Member::default()
            };
        for class in class.ancestors(version) {
            members.extend(class.properties(version).map(|it| {
                create_member(
                    MemberKind::Property,
                    it.name(),
                    it.modifiers(version),
                    it.type_text(version),
                )
            }));
            members.extend(class.constants(version).take(2).map(|it| {
                let type_hint = it.type_text(version).filter(|_| it.native_type(version).is_some());
                create_member(MemberKind::Constant, it.name(), it.modifiers(version), type_hint)
            }));
            members.extend(class.methods(version).filter_map(|method| {
                let signature = method.signature(version)?;
                let parameters = signature.parameters().map(|parameter| Parameter {
                    type_hint: parameter.type_text.unwrap_or_default(),
                    is_reference: parameter.passing_mode != PassingMode::Value,
                    default: if parameter.is_optional { "=UNKNOWN" } else { "" },
                });
                Some(Member {
                    parameters: parameters.collect(),
                    is_variadic: signature.parameters().any(|parameter| parameter.is_variadic),
                    ..create_member(
                        MemberKind::Method,
                        method.name(),
                        method.modifiers(version),
                        signature.return_type_text(),
                    )
                })
            }));
        }
        members
    }
}
