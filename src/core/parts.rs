//! The parts of a level that its thorny variant may replace. They are listed here once.

use std::sync::Arc;

use super::{
    cell::Size,
    garden::Garden,
    level::{Case, Constraints, PaletteEntry, Score},
};

/// Defines [`Parts`], its twin [`PartOverrides`] in which every part is optional, and the ways between the two.
macro_rules! parts {
    ($($(#[$doc:meta])* $name:ident: $type:ty,)*) => {
        /// What one variant of a level asks of the player, and the designer's answer.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct Parts {
            $($(#[$doc])* pub $name: $type,)*
        }

        /// The parts that a thorny variant has of its own. It inherits each part that is `None`.
        #[derive(Clone, Debug, Default, PartialEq, Eq)]
        pub struct PartOverrides {
            $(pub $name: Option<$type>,)*
        }

        impl PartOverrides {
            /// The variant's complete parts, given those of the plain level.
            pub fn applied_to(&self, plain: &Parts) -> Parts {
                Parts { $($name: self.$name.as_ref().unwrap_or(&plain.$name).clone(),)* }
            }

            /// Sets the variant's parts to `wanted`. A part that changes to equal the plain level's is inherited again.
            pub fn set(&mut self, plain: &Parts, wanted: Parts) {
                $(if *self.$name.as_ref().unwrap_or(&plain.$name) != wanted.$name {
                    self.$name = Some(wanted.$name).filter(|own| *own != plain.$name);
                })*
            }
        }
    };
}

parts! {
    brief: String,
    cases: Arc<Vec<Case>>,
/// The cases are the whole task and not samples of it, so the level has no loopholes.
cases_are_all: bool,
    palette: Vec<PaletteEntry>,
    constraints: Constraints,
    hints: Vec<String>,
    par: Option<Score>,
    /// What the designer adds to the fixed plots.
    solution: Garden,
}

impl Parts {
    /// The parts of a new level whose grid has this size.
    pub fn empty(size: Size) -> Parts {
        Parts {
            brief: String::new(),
            cases: Arc::default(),
            cases_are_all: false,
            palette: Vec::new(),
            constraints: Constraints::default(),
            hints: Vec::new(),
            par: None,
            solution: Garden::new(size),
        }
    }
}
