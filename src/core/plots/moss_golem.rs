//! A golem. Slows the pests that it hits.

crate::core::plot::golem::golem_plot!(MossGolem, Moss);
