//! A file's comments, kept in a tree that mirrors its fields.

use std::collections::BTreeMap;

/// The comments of one field, cell or list item, and of everything inside it. Each keeps its `//` or `/* */`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Comments {
    pub above: Vec<String>,
    pub beside: Option<String>,
    /// By field name, map key or list index.
    pub inner: BTreeMap<String, Comments>,
}

impl Comments {
    pub const NONE: &Comments = &Comments { above: Vec::new(), beside: None, inner: BTreeMap::new() };

    pub fn has_own(&self) -> bool {
        !self.above.is_empty() || self.beside.is_some()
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
        own.chain(self.inner.values().flat_map(Comments::all)).collect()
    }

    /// Gives the children of the node at `path` new keys. `None` drops a child's comments.
    pub fn rekey(&mut self, path: &[impl AsRef<str>], new_key: impl Fn(&str) -> Option<String>) {
        if let Some(node) = self.find(path) {
            let children = std::mem::take(&mut node.inner).into_iter();
            node.inner = children.filter_map(|(key, child)| Some((new_key(&key)?, child))).collect();
        }
    }
}
