//! A file's comments, kept in a tree that mirrors its fields.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::document::{Layer, Variant};

/// The comments of one field, cell or list item, and of everything inside it. Each keeps its `//` or `/* */`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Comments {
    pub above: Vec<String>,
    pub beside: Option<String>,
    /// The comment after the item's closing bracket, if the item spans several lines.
    pub closing: Option<String>,
    /// The comments of the item's children, by field name, map key or list index, in the order of the file.
    pub inner: IndexMap<String, Comments, FxBuildHasher>,
}

impl Comments {
    pub const NONE: &Comments =
        &Comments { above: Vec::new(), beside: None, closing: None, inner: IndexMap::with_hasher(FxBuildHasher) };

    /// The path to the node that holds the comments of one layer of one variant.
    pub fn path_of(variant: Variant, layer: Layer) -> Vec<&'static str> {
        match (variant, layer) {
            (Variant::Plain, Layer::Fixed) => vec![],
            (Variant::Plain, Layer::Solution) => vec!["solution"],
            (Variant::Thorny, Layer::Fixed) => vec!["thorny"],
            (Variant::Thorny, Layer::Solution) => vec!["thorny", "solution"],
        }
    }

    /// The item's own comments as plain text, without their marks.
    pub fn text(&self) -> String {
        let plain = |comment: &String| {
            let block = comment.strip_prefix("/*").and_then(|rest| rest.strip_suffix("*/"));
            let words = block.map(str::trim_end).or(comment.strip_prefix("//")).unwrap_or(comment);
            words.strip_prefix(' ').unwrap_or(words).to_owned()
        };
        itertools::join(self.above.iter().chain(&self.beside).chain(&self.closing).map(plain), "\n")
    }

    /// The comments with `text` in the place of the item's own. One line goes beside the item, and several go above it.
    pub fn with_text(&self, text: &str) -> Comments {
        let lines = text.trim_end().split(['\n', '\r']).filter(|_| !text.trim().is_empty());
        let mut above: Vec<String> = lines.map(|line| format!("// {line}").trim_end().to_owned()).collect();
        let beside = if above.len() == 1 { above.pop() } else { None };
        Comments { above, beside, closing: None, inner: self.inner.clone() }
    }

    pub fn has_own(&self) -> bool {
        !self.above.is_empty() || self.beside.is_some() || self.closing.is_some()
    }

    pub fn is_empty(&self) -> bool {
        !self.has_own() && self.inner.values().all(Comments::is_empty)
    }

    pub fn child(&self, key: &str) -> &Comments {
        self.inner.get(key).unwrap_or(Comments::NONE)
    }

    /// The node at `path`, made if need be.
    pub fn make(&mut self, path: &[impl AsRef<str>]) -> &mut Comments {
        path.iter().fold(self, |node, key| node.inner.entry(key.as_ref().to_owned()).or_default())
    }

    pub fn find(&mut self, path: &[impl AsRef<str>]) -> Option<&mut Comments> {
        path.iter().try_fold(self, |node, key| node.inner.get_mut(key.as_ref()))
    }

    /// Every comment at or below this node.
    pub fn all(&self) -> Vec<&str> {
        let own = self.above.iter().chain(&self.beside).map(String::as_str);
        own.chain(self.inner.values().flat_map(Comments::all)).chain(self.closing.as_deref()).collect()
    }

    /// Drops the node at `path`, with all that is below it.
    pub fn remove(&mut self, path: &[&str]) {
        if let Some((last, parents)) = path.split_last()
            && let Some(parent) = self.find(parents)
        {
            parent.inner.shift_remove(*last);
        }
    }

    /// Gives the children of the node at `path` new keys. `None` drops a child's comments.
    pub fn rekey(&mut self, path: &[impl AsRef<str>], new_key: impl Fn(&str) -> Option<String>) {
        if let Some(node) = self.find(path) {
            let children = std::mem::take(&mut node.inner).into_iter();
            node.inner = children.filter_map(|(key, child)| Some((new_key(&key)?, child))).collect();
        }
    }
}
