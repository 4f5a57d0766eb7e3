//! The macro that `build.rs` calls with the list of plot files.

/// Defines `AnyPlot` and `AnyState`, which pass every call on to the plot's own file.
macro_rules! registry {
    ($($module:ident::$name:ident,)*) => {
        use serde::de::{EnumAccess, Error, VariantAccess};
        use $crate::core::{
            Tick,
            limits::Flaw,
            plot::{StationContext, SettingValue, Family, Habit, PlotKind, Passage, Role, Seed, Setting, Station},
            sim::Stop,
        };

        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        pub enum AnyPlot {
            $($name($module::$name),)*
        }

        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum AnyState {
            $($name(<$module::$name as Station>::State),)*
        }

        #[derive(serde::Deserialize)]
        #[serde(variant_identifier)]
        enum Tag {
            $($name,)*
        }

        impl AnyPlot {
            pub const NAMES: &[&str] = &[$(stringify!($name),)*];

            pub fn defaults() -> Vec<AnyPlot> {
                vec![$(AnyPlot::$name(Default::default()),)*]
            }

            /// The name of the plot's kind, as files spell it.
            pub fn name(&self) -> &'static str {
                match self { $(AnyPlot::$name(_) => stringify!($name),)* }
            }

            /// The stem of the plot's source, icon and text files.
            pub fn id(&self) -> &'static str {
                match self { $(AnyPlot::$name(_) => stringify!($module),)* }
            }

            pub fn chapter(&self) -> u32 {
                match self { $(AnyPlot::$name(_) => <$module::$name>::CHAPTER,)* }
            }

            pub fn family(&self) -> Family {
                match self { $(AnyPlot::$name(_) => <$module::$name>::FAMILY,)* }
            }

            #[inline]
            pub fn role(&self) -> Role<'_> {
                match self { $(AnyPlot::$name(plot) => plot.role(),)* }
            }

            pub fn settings(&mut self) -> Vec<Setting<'_>> {
                match self { $(AnyPlot::$name(plot) => plot.settings(),)* }
            }

            pub(super) fn check_own(&self) -> Result<(), Flaw> {
                match self { $(AnyPlot::$name(plot) => plot.check(),)* }
            }

            pub(super) fn mend(&mut self) {
                match self { $(AnyPlot::$name(plot) => plot.mend(),)* }
            }

            pub fn as_passage(&self) -> Option<&dyn Passage> {
                match self { $(AnyPlot::$name(plot) => plot.as_passage(),)* }
            }

            pub fn fresh_state(&self) -> AnyState {
                match self { $(AnyPlot::$name(_) => AnyState::$name(Default::default()),)* }
            }

            #[inline(always)]
            pub fn grow(
                &self,
                state: &mut AnyState,
                seeds: &[Seed],
                context: &mut impl StationContext,
            ) -> Result<(), Stop> {
                match (self, state) {
                    $((AnyPlot::$name(plot), AnyState::$name(state)) => Station::grow(plot, state, seeds, context),)*
                    _ => Ok(()),
                }
            }

            pub fn phase(&self, state: AnyState) -> AnyState {
                match (self, state) {
                    $((AnyPlot::$name(plot), AnyState::$name(state)) => AnyState::$name(plot.phase(state)),)*
                    _ => state,
                }
            }

            pub fn components(&self, state: AnyState) -> Vec<(&'static str, SettingValue)> {
                match (self, state) {
                    $((AnyPlot::$name(plot), AnyState::$name(state)) => plot.components(state),)*
                    _ => Vec::new(),
                }
            }

            pub fn wait_left(&self, waited: Tick, ahead: u32) -> Option<Tick> {
                match self { $(AnyPlot::$name(plot) => plot.wait_left(waited, ahead),)* }
            }

            pub fn habit(&self) -> Habit {
                match self { $(AnyPlot::$name(plot) => plot.habit(),)* }
            }

            /// Whether the plot has any fields. One without is written without brackets.
            pub fn has_fields(&self) -> bool {
                match self { $(AnyPlot::$name(plot) => size_of_val(plot) > 0,)* }
            }
        }

        impl serde::Serialize for AnyPlot {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                match self {
                    $(AnyPlot::$name(plot) if self.has_fields() => {
                        serializer.serialize_newtype_variant("Plot", Tag::$name as u32, self.name(), plot)
                    }
                    AnyPlot::$name(_) => serializer.serialize_unit_variant("Plot", Tag::$name as u32, self.name()),)*
                }
            }
        }

        impl<'de> serde::Deserialize<'de> for AnyPlot {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<AnyPlot, D::Error> {
                deserializer.deserialize_enum("Plot", AnyPlot::NAMES, PlotVisitor)
            }
        }

        struct PlotVisitor;

        impl<'de> serde::de::Visitor<'de> for PlotVisitor {
            type Value = AnyPlot;

            fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str("a plot")
            }

            fn visit_enum<A: EnumAccess<'de>>(self, data: A) -> Result<AnyPlot, A::Error>
            where
                A::Error: Error,
            {
                match data.variant()? {
                    $((Tag::$name, fields) if size_of::<$module::$name>() > 0 => {
                        fields.newtype_variant().map(AnyPlot::$name)
                    }
                    (Tag::$name, none) => none.unit_variant().map(|()| AnyPlot::$name(Default::default())),)*
                }
            }
        }
    };
}

pub(crate) use registry;
