//! Warnings about trivia, strings and variables. Those are too frequent for the pass to visit, so a
//! vectorized search of the source first rules out nearly every file.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, mask8x64, u8x64};
use phront_syntax::{Kind, TextSize};

use crate::bindings::{Access, Bindings, Occurrence, Role};
use crate::check::expressions::arrays::is_pattern;
use crate::check::prelude::*;

const RESPONSE_HEADER: &[u8] = b"$http_response_header";

/// The bytes that one step of the search tests.
const STEP_SIZE: usize = 256;
/// A match that starts in a step ends within this many bytes.
const WINDOW_SIZE: usize = STEP_SIZE + 16;

#[inline(always)]
fn load_chunk<S: Simd>(simd: S, window: &[u8; WINDOW_SIZE], offset: usize) -> u8x64<S> {
    u8x64::from_slice(simd, &window[offset..offset + 64])
}

/// Whether `text` contains an escape from `\400` on, or the middle of `http_response_header`.
#[inline(never)]
fn may_need_warning(text: &[u8]) -> bool {
    memchr::memchr2_iter(b'\\', b'p', text).any(|offset| {
        matches!(text[offset..], [b'\\', b'4'..=b'7', b'0'..=b'7', b'0'..=b'7', ..])
            || text[offset..].starts_with(b"p_response_h")
    })
}

/// Whether the step at the start of `window` may contain an escape or, with `FINDS_NAME`, the name.
#[inline(always)]
fn test_window<S: Simd, const FINDS_NAME: bool>(simd: S, window: &[u8; WINDOW_SIZE]) -> bool {
    let mut matches = mask8x64::splat(simd, false);
    for start in (0..STEP_SIZE / 64).map(|index| index * 64) {
        let first = load_chunk(simd, window, start);
        // A backslash before one of the digits 4 to 7.
        matches |= first.simd_eq(b'\\') & (load_chunk(simd, window, start + 1) & !3).simd_eq(b'4');
        if FINDS_NAME {
            // The `p` of `http`, and the `_h` of `_header`.
            matches |= first.simd_eq(b'p')
                & load_chunk(simd, window, start + 10).simd_eq(b'_')
                & load_chunk(simd, window, start + 11).simd_eq(b'h');
        }
    }
    matches.any_true()
}

/// Computes [`may_need_warning`] for the windows of `source` that pass [`test_window`].
fn search_warning_text<const FINDS_NAME: bool>(source: &[u8]) -> bool {
    dispatch!(Level::new(), simd => {
        let mut rest = source;
        let mut padded = [0; WINDOW_SIZE];
        while !rest.is_empty() {
            let window = match rest.first_chunk() {
                Some(window) => window,
                None => {
                    padded[..rest.len()].copy_from_slice(rest);
                    &padded
                }
            };
            if test_window::<_, FINDS_NAME>(simd, window) && may_need_warning(&window[..rest.len().min(WINDOW_SIZE)]) {
                return true;
            }
            rest = rest.get(STEP_SIZE..).unwrap_or_default();
        }
        false
    })
}

impl<'t> Checker<'t> {
    pub(crate) fn check_source_text(&mut self) {
        let source = self.tree.source();
        if self.version < V8_0 {
            self.warn_ignored_text();
        }
        let has_match = match self.version {
            version if version >= V8_5 => search_warning_text::<true>(source),
            version => version >= V7_1 && search_warning_text::<false>(source),
        };
        if has_match {
            self.warn_matched_text();
        }
    }

    #[cold]
    fn warn_matched_text(&mut self) {
        let source = self.tree.source();
        self.tree.root().descendants().for_each(|node| _ = self.warn_octal_overflow(node));
        if self.version >= V8_5 && memchr::memmem::find(source, &RESPONSE_HEADER[1..]).is_some() {
            self.warn_response_header();
        }
    }

    /// Warns about the control characters and the unterminated comment that PHP skips before 8.0.
    #[inline(never)]
    fn warn_ignored_text(&mut self) {
        let hidden = self.tree.tokens().stored_hidden();
        // An unterminated comment ends the file.
        let Some((last, others)) = hidden.split_last() else { return };
        for token in others.iter().filter(|it| it.kind == K::IgnoredCharacter.raw()).chain([last]) {
            let (warning, length) = match self.get_source(token.range) {
                &[byte] if token.kind == K::IgnoredCharacter.raw() => {
                    (W::IgnoredCharacter(byte), 1)
                }
                [b'/', b'*', rest @ ..] if !rest.ends_with(b"*/") => (W::UnterminatedComment, 2),
                _ => continue,
            };
            self.warn_untyped(warning, self.tree.root())
                .at(TextRange::at(token.range.start(), TextSize::new(length)));
        }
    }

    /// Checks the escape sequences directly in `node`, if it is a string that has any.
    fn warn_octal_overflow(&mut self, node: FlatNode<'t>) -> Option<()> {
        let is_raw = match node.kind() {
            K::StringLiteral => node.bytes().ends_with(b"'"),
            K::HeredocExpr => node.start_token()?.bytes().contains(&b'\''),
            K::InterpolatedString | K::ShellExpr => false,
            _ => return None,
        };
        let parts = node.children().filter(|part| part.kind() == K::TextPart);
        for part in
            parts.chain((node.kind() == K::StringLiteral).then_some(node)).filter(|_| !is_raw)
        {
            let (text, mut offset) = (part.bytes(), 0);
            while let Some(distance) =
                text.get(offset..).and_then(|rest| memchr::memchr(b'\\', rest))
            {
                offset += distance;
                if let Some(escape @ [_, b'4'..=b'7', b'0'..=b'7', b'0'..=b'7']) =
                    text.get(offset..offset + 4)
                {
                    let start = part.text_range().start() + TextSize::new(offset as u32);
                    self.warn_untyped(W::OctalOverflow(to_text(escape)), node)
                        .at(TextRange::at(start, TextSize::new(4)));
                }
                offset += 2;
            }
        }
        Some(())
    }

    /// Whether `variable` is the base of an element or a property that is passed to a callee which
    /// the compiler does not know. PHP then decides at run time whether it is a read.
    fn is_deferred_argument(
        &self,
        variable: FlatNode<'t>,
        occurrence: Occurrence<'_>,
    ) -> Option<bool> {
        let access = find_outermost_access(variable)?;
        let is_wrapper =
            |node: &FlatNode<'t>| matches!(node.kind(), K::NamedArgument | K::ParenExpr);
        let list = access.ancestors().skip(1).find(|it| !is_wrapper(it))?;
        let list = ArgumentList::cast(list)?;
        Some(match list.parent_as() {
            Some(Expr::CallExpr(call)) => {
                self.find_builtin_signature(list).is_none()
                    && self.is_frameless_call(call) != Some(true)
                    && !self.calls_compiled_function(call)
            }
            Some(Expr::MethodCallExpr(_) | Expr::StaticCallExpr(_)) => {
                !occurrence.is_partial() || occurrence.may_be_reference()
            }
            Some(Expr::ExitExpr(_) | Expr::CloneExpr(_)) => false,
            _ => true,
        })
    }

    /// Warns about each read of `$http_response_header` before its function assigns it.
    #[cold]
    fn warn_response_header(&mut self) {
        let bindings = Bindings::new(self.tree.root(), self.names, self.version);
        for binding in bindings.scopes().filter_map(|scope| scope.find_binding(RESPONSE_HEADER)) {
            let mut is_assigned = false;
            for occurrence in binding.occurrences().filter(|it| !it.is_implicit()) {
                let node = self.tree.node(occurrence.node().index());
                let operator = match node.parent().and_then(Expr::cast) {
                    Some(Expr::UnaryExpr(it)) => it.operator(),
                    Some(Expr::AssignExpr(it)) => it.operator(),
                    _ => None,
                };
                let operator = operator.map(|token| token.kind());
                // The compiler's passing mode counts, not what the function does at run time.
                let by_reference =
                    node.cast().and_then(|it| self.is_builtin_reference_argument(it, &bindings));
                let access = by_reference.map_or(occurrence.access(), |by_reference| {
                    if by_reference { Access::Reference } else { Access::Read }
                });
                match (occurrence.role(), access) {
                    (Role::Catch | Role::Static | Role::Unset | Role::Compact, _) => {}
                    (Role::Capture | Role::CaptureSource, _) | (_, Access::Isset) => {}
                    (_, Access::Read) if let Some(is_write) = classify_base_write(node) => {
                        is_assigned |= is_write
                    }
                    (_, Access::Read)
                        if self.is_deferred_argument(node, occurrence) == Some(true) => {}
                    // `@` fetches the variable by name, which always warns.
                    (Role::Global, _) | (_, Access::Read)
                        if is_assigned && operator != Some(K::At) => {}
                    (Role::Global, _) | (_, Access::Read) => {
                        self.warn_untyped(W::HttpResponseHeader, node).at(occurrence.text_range());
                    }
                    (_, Access::ReadWrite) => {
                        is_assigned |=
                            occurrence.is_partial() || operator == Some(K::CoalesceEqual);
                    }
                    _ => is_assigned = true,
                }
            }
        }
    }
}

/// The `$a[0]->b` of which `variable` is the `$a`.
fn find_outermost_access(variable: FlatNode<'_>) -> Option<FlatNode<'_>> {
    fn get_access<'t>(base: &FlatNode<'t>) -> Option<FlatNode<'t>> {
        let access = base.parent().and_then(Expr::cast)?;
        (access.write_base()?.node() == *base).then(|| access.node())
    }
    std::iter::successors(get_access(&variable), get_access)
        .filter(|it| it.kind() != K::ParenExpr)
        .last()
}

/// If `variable` is the `$a` of a modified `$a->b`, returns whether PHP fetches it for a plain write,
/// as opposed to an update or `unset`.
fn classify_base_write(variable: FlatNode<'_>) -> Option<bool> {
    let access = Expr::cast(find_outermost_access(variable)?)?.with_parentheses();
    let parent = access.node().parent()?;
    match Expr::cast(parent) {
        Some(Expr::AssignExpr(it)) if it.target() == Some(access) => {
            Some(matches!(it.operator()?.kind(), K::Equal | K::CoalesceEqual))
        }
        Some(Expr::AssignExpr(it)) => has_reference_item(it.target()?).then_some(true),
        Some(Expr::AssignRefExpr(_) | Expr::ReferenceExpr(_)) => Some(true),
        Some(Expr::PrefixExpr(_) | Expr::PostfixExpr(_)) => Some(false),
        _ if parent.kind() == K::UnsetStmt => Some(false),
        _ if let Some(foreach) = ForeachStmt::cast(parent) => {
            let value = foreach.value()?;
            let is_reference = matches!(value, Expr::ReferenceExpr(_)) || has_reference_item(value);
            (foreach.subject() != Some(access) || is_reference).then_some(true)
        }
        _ if matches!(parent.kind(), K::ReturnStmt | K::YieldExpr | K::ArrowFunctionExpr) => {
            let function = parent.ancestors().find_map(FunctionLike::cast)?;
            function.returns_reference().then_some(true)
        }
        _ => {
            let is_keyed_value = KeyedItem::cast(parent).is_some_and(|it| it.key() != Some(access));
            let array = if is_keyed_value { parent.parent()? } else { parent };
            array.is_destructuring_pattern().then_some(true)
        }
    }
}

/// Whether `target` is a destructuring pattern with a reference, at any depth.
fn has_reference_item(target: Expr<'_>) -> bool {
    is_pattern(target) && target.node().descendants().any(|it| it.kind() == K::ReferenceExpr)
}
