//! A golem. Throws at one pest, and hits hardest.

crate::core::plot::golem::golem_plot!(PebbleGolem, Pebble);
