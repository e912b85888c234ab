//! The table of token kinds, with their literal texts, PHP names and first versions.

use phront_syntax::{Kind, RawKind};

use crate::PhpVersion;

macro_rules! token_kinds {
    (
        varying { $($(#[$doc:meta])+ $varying:ident $varying_name:literal;)* }
        symbols { $($symbol:ident $symbol_text:literal $symbol_name:literal $(since $symbol_since:ident)?;)* }
        keywords { $($keyword:ident $keyword_text:literal $keyword_name:literal $(since $keyword_since:ident)?;)* }
    ) => {
        /// The kind of a token. The kinds follow PHP's own tokenizer.
        ///
        /// ```
        /// use phront_lexer::{PhpVersion, TokenKind};
        ///
        /// assert_eq!(TokenKind::Arrow.literal(), Some("->"));
        /// assert_eq!(TokenKind::Arrow.php_name(PhpVersion::NEWEST, b"->"), "T_OBJECT_OPERATOR");
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u16)]
        #[non_exhaustive]
        pub enum TokenKind {
            $($(#[$doc])+ $varying,)*
            $(#[doc = concat!("`` ", $symbol_text, " ``")] $symbol,)*
            $(#[doc = concat!("`", $keyword_text, "`")] $keyword,)*
        }

        impl TokenKind {
            /// Every kind, in the order of their numbers, which start at 0 and have no gaps.
            pub const ALL: &[Self] = &[$(Self::$varying,)* $(Self::$symbol,)* $(Self::$keyword,)*];

            /// The lower-case text by which a grammar names this kind, if it has one.
            ///
            /// A token may have another text: `die` is `exit`, `<>` is `!=`, `( Integer )` is
            /// `(int)`.
            pub const fn literal(self) -> Option<&'static str> {
                match self {
                    $(Self::$symbol => Some($symbol_text),)*
                    $(Self::$keyword => Some($keyword_text),)*
                    _ => None,
                }
            }

            /// Whether this is a reserved word, a magic constant, `yield from` or a modifier
            /// such as `private(set)`.
            pub const fn is_keyword(self) -> bool {
                matches!(self, $(Self::$keyword)|*)
            }

            /// The first version that lexes this kind's [`literal`](Self::literal) as one token.
            pub const fn since(self) -> PhpVersion {
                match self {
                    $($(Self::$symbol => PhpVersion::$symbol_since,)?)*
                    $($(Self::$keyword => PhpVersion::$keyword_since,)?)*
                    _ => PhpVersion::OLDEST,
                }
            }

            const fn newest_php_name(self) -> &'static str {
                match self {
                    $(Self::$varying => $varying_name,)*
                    $(Self::$symbol => $symbol_name,)*
                    $(Self::$keyword => $keyword_name,)*
                }
            }
        }
    };
}

token_kinds! {
    varying {
        /// The zero-width token that ends every source.
        Eof "END";
        /// A character that is invalid in the current mode.
        Error "T_BAD_CHARACTER";
        /// The record, in a rowan tree, of a byte that is not UTF-8. The lexer never produces it.
        InvalidByte "INVALID_BYTE";
        /// Spaces, tabs and line ends in code.
        Whitespace "T_WHITESPACE";
        /// `// ...`, `# ...` or `/* ... */`. Before PHP 8.0 a line comment includes its line end.
        Comment "T_COMMENT";
        /// `/** ... */`
        DocComment "T_DOC_COMMENT";
        /// `<?php` with one space, tab or line end, `<?`, `<%` or `<script language="php">`.
        OpenTag "T_OPEN_TAG";
        /// A first line that starts with `#!`, with its line end.
        Shebang "T_INLINE_HTML";
        /// An invalid character that the target version skips with a warning.
        IgnoredCharacter "T_BAD_CHARACTER";
        /// Text outside the PHP tags.
        InlineHtml "T_INLINE_HTML";
        /// All that follows `__halt_compiler();`.
        HaltData "T_INLINE_HTML";
        /// A name without a backslash.
        Identifier "T_STRING";
        /// `A\B`, from PHP 8.0.
        QualifiedName "T_NAME_QUALIFIED";
        /// `\A\B`, from PHP 8.0.
        FullyQualifiedName "T_NAME_FULLY_QUALIFIED";
        /// `namespace\A`, from PHP 8.0.
        RelativeName "T_NAME_RELATIVE";
        /// `$name`
        Variable "T_VARIABLE";
        /// An integer, in any base, that fits in 64 bits with a sign.
        Integer "T_LNUMBER";
        /// A number with a point or an exponent, or an integer that overflows.
        Float "T_DNUMBER";
        /// A quoted string without interpolation, quotes included.
        ConstantString "T_CONSTANT_ENCAPSED_STRING";
        /// Literal text in an interpolated string, heredoc or nowdoc, or an unclosed `'...`.
        StringText "T_ENCAPSED_AND_WHITESPACE";
        /// The `name` of `"${name}"`.
        StringVarName "T_STRING_VARNAME";
        /// The `0` of `"$a[0]"`.
        StringOffsetNumber "T_NUM_STRING";
        /// The `{` of `"{$a}"`.
        CurlyOpen "T_CURLY_OPEN";
        /// `<<<LABEL` with its line end, for a heredoc or a nowdoc.
        HeredocStart "T_START_HEREDOC";
        /// The closing label of a heredoc or nowdoc, with its indentation.
        HeredocEnd "T_END_HEREDOC";
        /// `&` before `$` or `...`, in every version.
        AmpersandBeforeVariable "T_AMPERSAND_FOLLOWED_BY_VAR_OR_VARARG";
    }
    symbols {
        LParen "(" "(";
        RParen ")" ")";
        LBracket "[" "[";
        RBracket "]" "]";
        LBrace "{" "{";
        RBrace "}" "}";
        Semicolon ";" ";";
        Comma "," ",";
        Colon ":" ":";
        Question "?" "?";
        Dot "." ".";
        Plus "+" "+";
        Minus "-" "-";
        Star "*" "*";
        Slash "/" "/";
        Percent "%" "%";
        Equal "=" "=";
        Less "<" "<";
        Greater ">" ">";
        Bang "!" "!";
        Tilde "~" "~";
        Caret "^" "^";
        Pipe "|" "|";
        At "@" "@";
        Dollar "$" "$";
        DoubleQuote "\"" "\"";
        Backtick "`" "`";
        Ampersand "&" "T_AMPERSAND_NOT_FOLLOWED_BY_VAR_OR_VARARG";
        Backslash "\\" "T_NS_SEPARATOR" since V5_3;
        Arrow "->" "T_OBJECT_OPERATOR";
        NullsafeArrow "?->" "T_NULLSAFE_OBJECT_OPERATOR" since V8_0;
        DoubleArrow "=>" "T_DOUBLE_ARROW";
        DoubleColon "::" "T_DOUBLE_COLON";
        Ellipsis "..." "T_ELLIPSIS" since V5_6;
        AttributeOpen "#[" "T_ATTRIBUTE" since V8_0;
        DollarOpenCurly "${" "T_DOLLAR_OPEN_CURLY_BRACES";
        EchoTag "<?=" "T_OPEN_TAG_WITH_ECHO";
        CloseTag "?>" "T_CLOSE_TAG";
        Increment "++" "T_INC";
        Decrement "--" "T_DEC";
        Power "**" "T_POW" since V5_6;
        ShiftLeft "<<" "T_SL";
        ShiftRight ">>" "T_SR";
        DoubleEqual "==" "T_IS_EQUAL";
        NotEqual "!=" "T_IS_NOT_EQUAL";
        Identical "===" "T_IS_IDENTICAL";
        NotIdentical "!==" "T_IS_NOT_IDENTICAL";
        LessEqual "<=" "T_IS_SMALLER_OR_EQUAL";
        GreaterEqual ">=" "T_IS_GREATER_OR_EQUAL";
        Spaceship "<=>" "T_SPACESHIP" since V7_0;
        DoubleAmpersand "&&" "T_BOOLEAN_AND";
        DoublePipe "||" "T_BOOLEAN_OR";
        Coalesce "??" "T_COALESCE" since V7_0;
        PipeArrow "|>" "T_PIPE" since V8_5;
        PlusEqual "+=" "T_PLUS_EQUAL";
        MinusEqual "-=" "T_MINUS_EQUAL";
        StarEqual "*=" "T_MUL_EQUAL";
        SlashEqual "/=" "T_DIV_EQUAL";
        PercentEqual "%=" "T_MOD_EQUAL";
        DotEqual ".=" "T_CONCAT_EQUAL";
        PowerEqual "**=" "T_POW_EQUAL" since V5_6;
        AmpersandEqual "&=" "T_AND_EQUAL";
        PipeEqual "|=" "T_OR_EQUAL";
        CaretEqual "^=" "T_XOR_EQUAL";
        ShiftLeftEqual "<<=" "T_SL_EQUAL";
        ShiftRightEqual ">>=" "T_SR_EQUAL";
        CoalesceEqual "??=" "T_COALESCE_EQUAL" since V7_4;
        IntCast "(int)" "T_INT_CAST";
        FloatCast "(float)" "T_DOUBLE_CAST";
        StringCast "(string)" "T_STRING_CAST";
        ArrayCast "(array)" "T_ARRAY_CAST";
        ObjectCast "(object)" "T_OBJECT_CAST";
        BoolCast "(bool)" "T_BOOL_CAST";
        UnsetCast "(unset)" "T_UNSET_CAST";
        VoidCast "(void)" "T_VOID_CAST" since V8_5;
    }
    keywords {
        AbstractKw "abstract" "T_ABSTRACT";
        AndKw "and" "T_LOGICAL_AND";
        ArrayKw "array" "T_ARRAY";
        AsKw "as" "T_AS";
        BreakKw "break" "T_BREAK";
        CallableKw "callable" "T_CALLABLE" since V5_4;
        CaseKw "case" "T_CASE";
        CatchKw "catch" "T_CATCH";
        ClassKw "class" "T_CLASS";
        CloneKw "clone" "T_CLONE";
        ConstKw "const" "T_CONST";
        ContinueKw "continue" "T_CONTINUE";
        DeclareKw "declare" "T_DECLARE";
        DefaultKw "default" "T_DEFAULT";
        DoKw "do" "T_DO";
        EchoKw "echo" "T_ECHO";
        ElseKw "else" "T_ELSE";
        ElseifKw "elseif" "T_ELSEIF";
        EmptyKw "empty" "T_EMPTY";
        EnddeclareKw "enddeclare" "T_ENDDECLARE";
        EndforKw "endfor" "T_ENDFOR";
        EndforeachKw "endforeach" "T_ENDFOREACH";
        EndifKw "endif" "T_ENDIF";
        EndswitchKw "endswitch" "T_ENDSWITCH";
        EndwhileKw "endwhile" "T_ENDWHILE";
        EnumKw "enum" "T_ENUM" since V8_1;
        EvalKw "eval" "T_EVAL";
        ExitKw "exit" "T_EXIT";
        ExtendsKw "extends" "T_EXTENDS";
        FinalKw "final" "T_FINAL";
        FinallyKw "finally" "T_FINALLY" since V5_5;
        FnKw "fn" "T_FN" since V7_4;
        ForKw "for" "T_FOR";
        ForeachKw "foreach" "T_FOREACH";
        FunctionKw "function" "T_FUNCTION";
        GlobalKw "global" "T_GLOBAL";
        GotoKw "goto" "T_GOTO" since V5_3;
        IfKw "if" "T_IF";
        ImplementsKw "implements" "T_IMPLEMENTS";
        IncludeKw "include" "T_INCLUDE";
        IncludeOnceKw "include_once" "T_INCLUDE_ONCE";
        InstanceofKw "instanceof" "T_INSTANCEOF";
        InsteadofKw "insteadof" "T_INSTEADOF" since V5_4;
        InterfaceKw "interface" "T_INTERFACE";
        IssetKw "isset" "T_ISSET";
        ListKw "list" "T_LIST";
        MatchKw "match" "T_MATCH" since V8_0;
        NamespaceKw "namespace" "T_NAMESPACE" since V5_3;
        NewKw "new" "T_NEW";
        OrKw "or" "T_LOGICAL_OR";
        PrintKw "print" "T_PRINT";
        PrivateKw "private" "T_PRIVATE";
        ProtectedKw "protected" "T_PROTECTED";
        PublicKw "public" "T_PUBLIC";
        ReadonlyKw "readonly" "T_READONLY" since V8_1;
        RequireKw "require" "T_REQUIRE";
        RequireOnceKw "require_once" "T_REQUIRE_ONCE";
        ReturnKw "return" "T_RETURN";
        StaticKw "static" "T_STATIC";
        SwitchKw "switch" "T_SWITCH";
        ThrowKw "throw" "T_THROW";
        TraitKw "trait" "T_TRAIT" since V5_4;
        TryKw "try" "T_TRY";
        UnsetKw "unset" "T_UNSET";
        UseKw "use" "T_USE";
        VarKw "var" "T_VAR";
        WhileKw "while" "T_WHILE";
        XorKw "xor" "T_LOGICAL_XOR";
        YieldKw "yield" "T_YIELD" since V5_5;
        HaltCompilerKw "__halt_compiler" "T_HALT_COMPILER";
        MagicClassKw "__class__" "T_CLASS_C";
        MagicDirKw "__dir__" "T_DIR" since V5_3;
        MagicFileKw "__file__" "T_FILE";
        MagicFunctionKw "__function__" "T_FUNC_C";
        MagicLineKw "__line__" "T_LINE";
        MagicMethodKw "__method__" "T_METHOD_C";
        MagicNamespaceKw "__namespace__" "T_NS_C" since V5_3;
        MagicPropertyKw "__property__" "T_PROPERTY_C" since V8_4;
        MagicTraitKw "__trait__" "T_TRAIT_C" since V5_4;
        YieldFromKw "yield from" "T_YIELD_FROM" since V7_0;
        PrivateSetKw "private(set)" "T_PRIVATE_SET" since V8_4;
        ProtectedSetKw "protected(set)" "T_PROTECTED_SET" since V8_4;
        PublicSetKw "public(set)" "T_PUBLIC_SET" since V8_4;
    }
}

impl TokenKind {
    /// Whether tokens of this kind are hidden from the parser.
    pub const fn is_trivia(self) -> bool {
        matches!(
            self,
            Self::Whitespace
                | Self::Comment
                | Self::DocComment
                | Self::OpenTag
                | Self::Shebang
                | Self::IgnoredCharacter
        )
    }

    /// What `PhpToken::getTokenName()` returns in `version` for a token of this kind and `text`.
    pub fn php_name(self, version: PhpVersion, text: &[u8]) -> &'static str {
        match self {
            Self::Ampersand | Self::AmpersandBeforeVariable if version < PhpVersion::V8_1 => "&",
            // In `"$a[&]"`, PHP returns the token `&`, which its grammar never accepts.
            Self::Error if text == b"&" => "&",
            _ => self.newest_php_name(),
        }
    }
}

impl Kind for TokenKind {
    #[inline]
    fn from_raw(raw: RawKind) -> Self {
        Self::ALL.get(usize::from(raw.0)).copied().unwrap_or(Self::Error)
    }

    #[inline]
    fn raw(self) -> RawKind {
        RawKind(self as u16)
    }
}
