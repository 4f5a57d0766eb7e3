//! A golem. Hits every pest that it can reach.

crate::core::plot::golem::golem_plot!(ThornGolem, Thorn);
