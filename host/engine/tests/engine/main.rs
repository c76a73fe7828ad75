mod cases;
mod conformance;
mod dice;
mod support;
