//! The tree, the tokens and the highlighting of a document.

use std::collections::HashMap;

use phront::lexer::{LexOptions, Lexer, TokenKind, lex};
use phront::syntax::Kind;
use phront::{FlatToken, Node, SyntaxKind, Token};
use phront_wasm::{Output, TokenTable, TreeTable};
use wasm_bindgen::prelude::*;

use crate::document::Document;

/// The number of innermost modes that a token reports. Whole stacks would be quadratic in the depth.
const MAX_MODE_COUNT: usize = 32;

#[wasm_bindgen]
impl Document {
    /// Returns the tree, with the diagnostics.
    #[wasm_bindgen(js_name = buildTree)]
    pub fn build_tree(&self) -> Output {
        let mut table = TreeTable::default();
        table.kind_names = SyntaxKind::ALL.iter().map(|kind| format!("{kind:?}")).collect();
        table.push_tree(self.parse.root(), &self.source());
        table.finish(self.list_diagnostics())
    }

    /// Returns the lexer's tokens, each with the mode stack before it, and the diagnostics.
    #[wasm_bindgen(js_name = listTokens)]
    pub fn list_tokens(&self) -> Output {
        let (bytes, source) = (self.parse.source(), self.source());
        let options = LexOptions::from(self.parse.options());
        let (mut lexer, mut table) = (Lexer::new(bytes, &options), TokenTable::default());
        let (mut stack, mut stack_indices) = (Vec::new(), HashMap::new());
        for token in lex(bytes, &options).tokens.iter() {
            lexer.run_until(token.range.start().into());
            stack.clear();
            stack.extend(lexer.modes().names().take(MAX_MODE_COUNT));
            if !stack_indices.contains_key(&stack) {
                stack_indices.insert(stack.clone(), table.mode_stacks.len() as u32);
                table.mode_stacks.push(stack.iter().rev().copied().collect());
            }
            let text = &bytes[std::ops::Range::<usize>::from(token.range)];
            let name = TokenKind::from_raw(token.kind).php_name(options.version, text);
            table.push_token(name, token.range, stack_indices[&stack], &source);
        }
        table.finish(self.list_diagnostics())
    }

    /// Returns the tokens that have a highlighting class, with that class as their kind.
    pub fn highlight(&self) -> Output {
        let (source, mut table) = (self.source(), TokenTable::default());
        for token in self.parse.root().leaves() {
            if let Some(class) = classify_token(token) {
                table.push_token(class, token.text_range(), 0, &source);
            }
        }
        table.finish(Vec::new())
    }
}

/// The tree has relabeled a keyword that is used as a name, such as `list` in `A::list()`.
fn classify_token(token: FlatToken<'_>) -> Option<&'static str> {
    use TokenKind::*;
    Some(match TokenKind::from_raw(token.kind().raw()) {
        Comment | DocComment | Shebang => "comment",
        OpenTag | EchoTag | CloseTag => "tag",
        InlineHtml | HaltData => "html",
        Variable | StringVarName => "variable",
        Integer | Float | StringOffsetNumber => "number",
        ConstantString | StringText | DoubleQuote | Backtick | HeredocStart | HeredocEnd => {
            "string"
        }
        Identifier | QualifiedName | FullyQualifiedName | RelativeName => "name",
        IntCast | FloatCast | StringCast | ArrayCast | ObjectCast | BoolCast => "keyword",
        Error | IgnoredCharacter => "error",
        kind if kind.is_keyword() => "keyword",
        _ => return None,
    })
}
