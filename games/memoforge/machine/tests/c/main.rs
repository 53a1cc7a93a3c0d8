//! The machine against gcc, its sanitizers and Valgrind, which must be installed.

mod blow_ups;
mod corpus;
mod faults;
mod fuzz;
mod gcc;
mod generator;
mod limits;
mod random;
mod refusals;
mod support;
mod watching;
