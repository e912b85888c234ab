//! Reads and sets the items of an array literal by key.

mod literal;

use std::collections::HashMap;
use std::sync::Arc;

use phront_php::ast::FlatNodeExt;
use phront_php::ast::flat::{ArrayExpr, ArrayItem, Expr};
use phront_php::ast::{AstNode, PhpNode};
use phront_semantic::eval::{Array, ArrayKey, Value};
use phront_syntax::edit::Fix;
use phront_syntax::{Node, TextRange, lines};

use self::literal::Style;
use super::action::{Action, ItemKey};
use super::{Editor, NodeEditError};

/// The items of one array literal whose keys are known.
#[derive(Debug)]
pub(super) struct ArrayIndex<'p> {
    /// In source order.
    entries: Vec<(ArrayKey, ArrayItem<'p>)>,
    /// For each key, the index of its last entry.
    indices: HashMap<ArrayKey, usize>,
    /// The range of the last spread or item with an explicit key that is not constant.
    last_unknown: Option<TextRange>,
    /// Whether every item has a known key that no other item has.
    is_complete: bool,
    /// Whether no item has an explicit key or is a spread.
    is_list: bool,
    style: Style,
}

impl<'p> Editor<'p> {
    /// Returns the last item of the literal `array` that has `key`, explicitly or by its position.
    ///
    /// Keys are evaluated and coerced as in PHP. A spread and an item whose key is not constant are
    /// ignored, and so are the items without keys after them.
    pub fn find_array_item(
        &self,
        array: &impl PhpNode,
        key: impl Into<ArrayKey>,
    ) -> Result<Option<ArrayItem<'p>>, NodeEditError> {
        Ok(self.index_array(self.find_array(array)?).get(&key.into()))
    }

    /// Returns the value of the item that [`Editor::find_array_item`] finds. It is an error if that
    /// is not constant, or if a later spread or unknown key may set `key`.
    pub fn read_array_item(
        &self,
        array: &impl PhpNode,
        key: impl Into<ArrayKey>,
    ) -> Result<Option<Value>, NodeEditError> {
        let index = self.index_array(self.find_array(array)?);
        let expr = index.get(&key.into()).and_then(|item| item.value());
        let offset = expr.map(|expr| expr.syntax().text_range().start());
        if let Some(range) = index.last_unknown.filter(|range| Some(range.start()) > offset) {
            return Err(NodeEditError::NotConstant { range });
        }
        let evaluate = |expr: Expr<'p>| {
            let range = expr.syntax().text_range();
            self.evaluate(expr).ok_or(NodeEditError::NotConstant { range })
        };
        expr.map(evaluate).transpose()
    }

    /// Sets the item that [`Editor::find_array_item`] finds to `value`, or else appends one.
    ///
    /// Code that already has the value is unchanged, and an array is updated item by item, so its
    /// comments stay. New code follows the quotes, the array syntax, the line breaks and the
    /// alignment of `=>` of the adjacent code.
    ///
    /// ```
    /// use phront::ast::{AstNode, flat::ArrayExpr};
    /// use phront::{Node, edit::Editor};
    ///
    /// let parse = phront::parse(b"<?php return [\n\t'debug' => true, // Not in production\n];");
    /// let array = *parse.root().descendants_of::<ArrayExpr>().next().unwrap().syntax();
    /// let editor = Editor::new(&parse);
    /// assert_eq!(editor.read_array_item(&array, "debug")?, Some(true.into()));
    /// let fix = editor.set_array_item(&array, "debug", &false.into())?;
    /// let fix = fix.and(editor.set_array_item(&array, "name", &"O'Neil".into())?);
    /// assert_eq!(
    ///     fix.apply(parse.source())?,
    ///     b"<?php return [\n\t'debug' => false, // Not in production\n\t'name' => 'O\\'Neil',\n];",
    /// );
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_array_item(
        &self,
        array: &impl PhpNode,
        key: impl Into<ArrayKey>,
        value: &Value,
    ) -> Result<Fix, NodeEditError> {
        let (array, key) = (self.find_array(array)?, key.into());
        let index = self.index_array(array);
        let is_next = index.is_list && key == ArrayKey::Int(index.entries.len() as i64);
        self.set_entry(array, &index, key, value, is_next)
    }

    fn find_array(&self, node: &impl PhpNode) -> Result<ArrayExpr<'p>, NodeEditError> {
        let node = self.find_node(node)?;
        let array = ArrayExpr::cast(node).filter(|_| !node.is_destructuring_pattern());
        array.ok_or_else(|| NodeEditError::unsupported(node))
    }

    fn evaluate(&self, expr: Expr<'p>) -> Option<Value> {
        self.model.evaluate(expr).ok().map(|evaluation| evaluation.value)
    }

    fn index_array(&self, array: ArrayExpr<'p>) -> Arc<ArrayIndex<'p>> {
        let mut arrays = self.indexed_arrays.borrow_mut();
        let index = arrays.entry(array.syntax().index());
        Arc::clone(index.or_insert_with(|| Arc::new(ArrayIndex::new(self, array))))
    }

    /// Sets the value of `key`. If `is_positional`, a new item is written without its key.
    fn set_entry(
        &self,
        array: ArrayExpr<'p>,
        index: &ArrayIndex<'p>,
        key: ArrayKey,
        value: &Value,
        is_positional: bool,
    ) -> Result<Fix, NodeEditError> {
        let Some(old) = index.get(&key).and_then(|item| item.value()) else {
            let code = index.style.format_item(Some(&key).filter(|_| !is_positional), value);
            let (list, key) = (*array.syntax(), Some(ItemKey { key, is_positional }));
            let action = Action::Append { list: list.index(), code: code.into(), key };
            return self.create_fix(action, Some(list.text_range()));
        };
        // The recursion is bounded by the maximum depth of a `Value`.
        if let (Expr::ArrayExpr(old), Value::Array(new)) = (old, value)
            && let Some(fix) = self.merge_array(old, new)?
        {
            return Ok(fix);
        }
        if self.evaluate(old).as_ref() == Some(value) {
            return Ok(Fix::default());
        }
        self.replace(old.syntax(), index.style.adapt_to(old).format_value(value))
    }

    /// Turns `old` into `new` by setting, removing and appending items, if their order allows it.
    fn merge_array(&self, old: ArrayExpr<'p>, new: &Array) -> Result<Option<Fix>, NodeEditError> {
        let index = self.index_array(old);
        let is_kept = |key: &ArrayKey| new.get(key.clone()).is_some();
        let kept_keys = index.entries.iter().map(|(key, _)| key).filter(|key| is_kept(key));
        let keeps_order = kept_keys.zip(new.iter()).all(|(old, (new, _))| old == new);
        // A removal changes the keys of the positional items after it.
        let mut rest = index.entries.iter().skip_while(|(key, _)| is_kept(key));
        let keeps_keys = rest.all(|(key, item)| item.key().is_some() || !is_kept(key));
        let has_layout = !index.entries.is_empty() || lines::has_line_break(&old.syntax().bytes());
        if !(index.is_complete && keeps_order && keeps_keys && has_layout) {
            return Ok(None);
        }
        let (mut fix, is_positional) = (Fix::default(), index.is_list && new.is_list());
        for (_, item) in index.entries.iter().filter(|(key, _)| !is_kept(key)) {
            fix = fix.and(self.remove(item.syntax())?);
        }
        for (key, value) in new.iter() {
            fix = fix.and(self.set_entry(old, &index, key.clone(), value, is_positional)?);
        }
        Ok(Some(fix))
    }
}

impl<'p> ArrayIndex<'p> {
    fn new(editor: &Editor<'p>, array: ArrayExpr<'p>) -> Self {
        let (mut entries, mut next_key, mut last_unknown) = (Vec::new(), Some(0), None);
        for item in array.items() {
            let key = match (item, item.key()) {
                (ArrayItem::Spread(_), _) => None,
                (_, Some(key)) => editor.evaluate(key).and_then(convert_to_key),
                (_, None) => next_key.map(ArrayKey::Int),
            };
            if key.is_none() && !matches!(item, ArrayItem::Expr(_)) {
                last_unknown = Some(item.syntax().text_range());
            }
            next_key = match key {
                Some(ArrayKey::String(_)) => next_key,
                // The key that follows a negative one depends on the PHP version.
                Some(ArrayKey::Int(..0)) => next_key.filter(|&next| next > 0),
                Some(ArrayKey::Int(key)) => next_key.zip(key.checked_add(1)).map(|(a, b)| a.max(b)),
                None => None,
            };
            entries.extend(key.map(|key| (key, item)));
        }
        let indices: HashMap<_, _> = entries.iter().map(|(key, _)| key.clone()).zip(0..).collect();
        Self {
            is_complete: indices.len() == array.items().count(),
            is_list: array.items().all(|item| matches!(item, ArrayItem::Expr(_))),
            style: Style::detect(&editor.layout, array),
            last_unknown,
            entries,
            indices,
        }
    }

    fn get(&self, key: &ArrayKey) -> Option<ArrayItem<'p>> {
        self.indices.get(key).map(|&index| self.entries[index].1)
    }
}

/// Returns `None` for a float or an array, whose conversion depends on the PHP version.
fn convert_to_key(value: Value) -> Option<ArrayKey> {
    match value {
        Value::Null => Some("".into()),
        Value::Bool(value) => Some(i64::from(value).into()),
        Value::Int(value) => Some(value.into()),
        Value::String(value) => Some(value.into()),
        Value::Float(_) | Value::Array(_) => None,
    }
}
