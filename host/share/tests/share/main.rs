mod adding;
mod codes;
mod packing;
mod released;
mod support;
