//! The bound on how far PHP's grammar looks ahead, which keeps parsing linear.

use phront::ParseOptions;
use phront::grammar::{RUNTIME, Rule, predicates};
use phront::lexer::TokenKind;
use phront::parser::atn::DecisionId;
use phront::parser::{Observer, Parser, Prediction};
use phront::syntax::{Kind, TokenBuffer};

/// How many times syntactic predicates may consume each token of a file, on average.
const MAX_SPECULATION_RATIO: usize = 3;

/// The predictions in `source` that read more than two tokens, or needed the full context, and the
/// count of speculated tokens if it is above `MAX_SPECULATION_RATIO` times the token count.
///
/// The segments of a name do not count: a name cannot nest, so each is read at most twice.
pub fn excesses(source: &[u8], options: &ParseOptions) -> Vec<String> {
    measure_lookahead(source, options).0
}

/// The [`excesses`] of `source`, and the tokens that its syntactic predicates consume.
pub fn measure_lookahead(source: &[u8], options: &ParseOptions) -> (Vec<String>, usize) {
    let (tokens, predicates) =
        (phront::lexer::lex(source, options).tokens, predicates(&options.version));
    let mut observer =
        LookaheadObserver { tokens: &tokens, excesses: Vec::new(), speculated_tokens: 0 };
    Parser::new(&RUNTIME, source, &tokens, &predicates)
        .observe(Rule::SourceFile.id(), &mut observer);
    let LookaheadObserver { mut excesses, speculated_tokens, .. } = observer;
    if speculated_tokens > MAX_SPECULATION_RATIO * tokens.len() {
        excesses
            .push(format!("{speculated_tokens} speculated tokens in a file of {}", tokens.len()));
    }
    (excesses, speculated_tokens)
}

struct LookaheadObserver<'a> {
    tokens: &'a TokenBuffer,
    excesses: Vec<String>,
    speculated_tokens: usize,
}

impl Observer for LookaheadObserver<'_> {
    fn speculated(&mut self, _: usize, token_count: usize) {
        self.speculated_tokens += token_count;
    }

    fn predicted(
        &mut self,
        decision: DecisionId,
        at: usize,
        prediction: Prediction,
        full_context: bool,
    ) {
        let is_backslash = |&token: &usize| self.tokens.kind(token) == TokenKind::Backslash.raw();
        let depth = prediction.depth as usize;
        if full_context || depth > 2 + 2 * (at..at + depth).filter(is_backslash).count() {
            let atn = RUNTIME.atn();
            let rule = &atn[atn[decision].rule].name;
            let offset = self.tokens.start(at);
            self.excesses.push(format!(
                "`{rule}` at byte {offset}: {depth} tokens, full context: {full_context}"
            ));
        }
    }
}
