//! Generates programs that return the value of one expression, with operands near PHP's edge cases.

use fastrand::Rng;
use phront::PhpVersion;

/// Precedes the expression whose value the program returns.
pub const MARKER: &str = "/*=*/";

const INTEGERS: &str = "0 1 2 3 -1 -2 -5 7 10 63 64 65 255 0x1F 2147483648 3037000500 \
    9007199254740993 9223372036854775807 9223372036854775806 -9223372036854775807 \
    (-9223372036854775807-1)";
const FLOATS: &str = "0.0 -0.0 1.0 -1.0 0.5 1.5 -2.5 0.1 2.0 1e14 1e15 99999999999999.5 0.0001 \
    0.00001 1e19 -1e19 1e30 9223372036854775808 -9223372036854775808 1.7976931348623157e308 5e-324 \
    1e999 -1e999 (1e999-1e999)";
const STRING_PARTS: &str = "0|1|2|-1|00|12|1.5|.5|1.|1e2|1E-2|e|-|+|.| | |\\n|\\t|\\v|\\x00|a|abc|A|x1A|\
    \\xff|é|'|\\\\|?>|INF|NAN|1e999|9223372036854775807|9223372036854775808|-9223372036854775808|\
    123456789012345678901";
const BINARY_OPERATORS: &str =
    "+ + - * / % ** . . << >> & | ^ == == != <> === !== < <= > >= <=> <=> && || and or xor ?? ?:";
const UNARY_OPERATORS: &str = "- + ~ ! @ (int) (float) (string) (bool) (array)";
const CONSTANTS: &str = "null null true false false NULL \\TRUE PHP_INT_MAX PHP_INT_MIN NAN INF M_PI E_ALL \\ArrayObject::ARRAY_AS_PROPS \\DateTime::ATOM";

/// Declarations, in which each `#` is a literal.
const DECLARATIONS: &str = "const A = #, B = A; interface I { const I = #; } \
    class P implements I { const P = #; protected const Q = #; } \
    class C extends P { private const R = [self::P, parent::Q, B]; const S = self::R, T = self::T; }";
const REFERENCES: &str = "A namespace\\B I::I C::I c::P C::S C::T c::class Other\\D::class";

/// The contexts of magic constants, in which `#` is the expression, and the first version of each.
const CONTEXTS: &[(PhpVersion, &str)] = &[
    (PhpVersion::V7_3, "\r\n\r\n\nreturn #;"),
    (PhpVersion::V7_3, "function f() { return #; } return f();"),
    (PhpVersion::V7_3, "function f($a = #) { return $a; } return f();"),
    (
        PhpVersion::V7_3,
        "function f() { return (static\nfunction () {\nreturn #; })(); } return f();",
    ),
    (PhpVersion::V7_3, "function f() { class C { const A = #; } return C::A; } return f();"),
    (PhpVersion::V7_3, "class C { const A = #; } return C::A;"),
    (PhpVersion::V7_3, "class C { static $p = #; } return C::$p;"),
    (PhpVersion::V7_3, "interface I { const A = #; } return I::A;"),
    (PhpVersion::V7_3, "class C { static function m() { return #; } } return C::m();"),
    (
        PhpVersion::V7_3,
        "class C { static function m() { function f() { return #; } } } C::m(); return f();",
    ),
    (
        PhpVersion::V7_3,
        "function f() { return (new class(#) { public $p; function __construct($p) { $this->p = $p; } })->p; } return f();",
    ),
    (
        PhpVersion::V7_4,
        "class C { static function m() { return (fn () =>\n(fn () => #)())(); } } return C::m();",
    ),
    (PhpVersion::V8_1, "enum E { case A; function m() { return #; } } return E::A->m();"),
    (PhpVersion::V8_4, "class C { public $p { get => #; } } return new C()->p;"),
    (PhpVersion::V8_4, "class C { public $p { get => (fn () => #)(); } } return new C()->p;"),
    (
        PhpVersion::V8_4,
        "class C { function __construct(public $p = 1 { set => #; }) {} } return new C()->p;",
    ),
];
const MAGIC_CONSTANTS: &str = "__LINE__ __NAMESPACE__ __CLASS__ __TRAIT__ __FUNCTION__ __method__";

pub struct Generator {
    rng: Rng,
    version: PhpVersion,
    /// Whether the current program has [`DECLARATIONS`].
    has_declarations: bool,
}

impl Generator {
    pub fn new(seed: u64, version: PhpVersion) -> Self {
        Self { rng: Rng::with_seed(seed), version, has_declarations: false }
    }

    /// Generates a program without its opening tag. `index` makes its namespace unique.
    pub fn generate_program(&mut self, index: usize) -> String {
        let (since, context) = CONTEXTS[self.rng.usize(..CONTEXTS.len())];
        if self.rng.u8(..100) == 0 && since <= self.version {
            let has_property = self.version >= PhpVersion::V8_4 && self.rng.u8(..6) == 0;
            let constant = if has_property { "__PROPERTY__" } else { self.choose(MAGIC_CONSTANTS) };
            return format!(
                "namespace N{index}; {}",
                context.replace('#', &format!("{MARKER}{constant}"))
            );
        }
        self.has_declarations = self.rng.u8(..20) == 0;
        let mut program = String::new();
        if self.has_declarations {
            let parts = DECLARATIONS.split('#').map(str::to_owned);
            let declarations = parts.reduce(|text, part| text + &self.generate_literal() + &part);
            program = format!("namespace N{index}; {} ", declarations.unwrap_or_default());
        }
        let depth = self.rng.u8(1..=3);
        format!("{program}return {MARKER}{};", self.generate_operation(depth))
    }

    fn generate_operand(&mut self, depth: u8) -> String {
        let operand = match self.rng.u8(..12) {
            _ if depth > 0 && self.rng.bool() => format!("({})", self.generate_operation(depth)),
            0 => self.generate_array(depth),
            1 if self.rng.u8(..50) == 0 => "E_STRICT".to_owned(),
            1..=4 if self.has_declarations => self.choose(REFERENCES).to_owned(),
            _ => format!("({})", self.generate_literal()),
        };
        // In PHP 7, an operation that throws while the compiler folds it is a fatal error. PHP 8.5
        // warns when it folds a conversion of `NAN`, even in a branch that is not taken.
        let is_nan = matches!(&*operand, "(NAN)" | "((1e999-1e999))");
        if self.version < PhpVersion::V8_0 || is_nan {
            format!("identity({operand})")
        } else {
            operand
        }
    }

    fn generate_operation(&mut self, depth: u8) -> String {
        let [first, second, third] = [(); 3].map(|()| self.generate_operand(depth - 1));
        match self.rng.u8(..20) {
            0..=3 => format!("{}{first}", self.choose(UNARY_OPERATORS)),
            4 => format!("{first} ? {second} : {third}"),
            5 => self.generate_array(depth),
            6..=8 => {
                let base = if self.rng.bool() { self.generate_array(depth) } else { first };
                let offset = if self.rng.bool() { second } else { self.rng.i8(-2..3).to_string() };
                let access = format!("identity({base})[{offset}]");
                match self.rng.u8(..6) {
                    0 => format!("{access} ?? {third}"),
                    1 => format!("{}({access})", self.choose("isset empty")),
                    _ => access,
                }
            }
            9 if self.version >= PhpVersion::V8_0 => {
                let last = self.choose("default default null");
                let condition = self.generate_literal();
                format!(
                    "match ({first}) {{ {second}, {condition} => 1, 0, 1 => {third}, {last} => 2 }}"
                )
            }
            10 => {
                let (left, right) =
                    (self.generate_array(depth - 1), self.generate_array(depth - 1));
                format!("{left} {} {right}", self.choose("+ == === < >= <=>"))
            }
            _ => format!("{first} {} {second}", self.choose(BINARY_OPERATORS)),
        }
    }

    fn generate_array(&mut self, depth: u8) -> String {
        let depth = depth.saturating_sub(1);
        let items = (0..self.rng.u8(..4)).map(|_| {
            let value = self.generate_operand(depth);
            match self.rng.u8(..8) {
                0 | 1 => format!("identity({}) => {value}", self.generate_operand(depth)),
                2 | 3 => format!("{} => {value}", self.choose("0 1 -5 '1' 'a' 'b'")),
                4 if self.version >= PhpVersion::V7_4 => {
                    let operand =
                        if self.rng.u8(..8) == 0 { value } else { self.generate_array(depth) };
                    format!("...identity({operand})")
                }
                _ => value,
            }
        });
        format!("[{}]", items.collect::<Vec<_>>().join(", "))
    }

    fn generate_literal(&mut self) -> String {
        match self.rng.u8(..16) {
            0..=3 => self.choose(INTEGERS).to_owned(),
            4 => (self.rng.i64(..) >> self.rng.u8(..64)).to_string(),
            5..=7 => self.choose(FLOATS).to_owned(),
            8 => format!("{}e{}", self.rng.u64(..) >> self.rng.u8(..64), self.rng.i8(-25..5)),
            9 | 10 => self.choose(CONSTANTS).to_owned(),
            _ => {
                let parts: Vec<_> = STRING_PARTS.split('|').collect();
                let len = [0, 1, 1, 1, 1, 2, 2, 3][self.rng.usize(..8)];
                let text: String = (0..len).map(|_| parts[self.rng.usize(..parts.len())]).collect();
                if self.rng.u8(..20) == 0 {
                    format!("<<<Z\n{text}\nZ\n")
                } else {
                    format!("\"{text}\"")
                }
            }
        }
    }

    /// Chooses one of the `words`, which are separated by spaces.
    fn choose(&mut self, words: &'static str) -> &'static str {
        self.rng.choice(words.split(' ').collect::<Vec<_>>()).unwrap_or_default()
    }
}
