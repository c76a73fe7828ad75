mod channels;
mod support;
