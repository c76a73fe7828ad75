//! One script: parsed, checked and ready to call.

pub(crate) mod about;
pub(crate) mod builtins;
mod explain;
mod lint;
mod reader;
pub(crate) mod sandbox;

use std::{rc::Rc, sync::Arc};

pub(crate) use explain::explain;
pub(crate) use lint::Outline;
use rhai::{AST, CallFnOptions, Dynamic, Map, Scope};

use self::{about::About, sandbox::Run};
use crate::{Fallible, Fault, Source, fault::Spot, limits};

/// All that is known about a script without running a stage. Unlike a [`Script`], it can cross threads.
#[derive(Debug)]
pub(crate) struct Profile {
    pub source: Source,
    pub about: About,
    pub outline: Outline,
    /// Loading it took this many steps.
    pub steps: usize,
}

impl Profile {
    /// Blames the place where a key of `about` is written.
    pub fn blame(&self, key: &str, fault: Box<Fault>) -> Box<Fault> {
        fault.at(&self.source, self.outline.spot_of_key(key))
    }
}

pub(crate) struct Script {
    pub profile: Arc<Profile>,
    ast: AST,
    constants: Rc<Map>,
}

impl Script {
    pub fn load(source: &Source) -> Fallible<Script> {
        if source.text.len() > limits::SOURCE_BYTES {
            return Err(Fault::past_limit("bytes in this script", limits::SOURCE_BYTES).in_source(source));
        }
        let blame = |error: Box<rhai::EvalAltResult>| explain(source, *error, Spot::TOP);
        let none = Rc::default();
        let ast = sandbox::run(&none, 0, |engine| Ok(engine.compile(spaced(&source.text))?)).result.map_err(blame)?;
        let outline = lint::outline(source, &ast)?;

        let mut scope = Scope::new();
        let top = sandbox::run(&none, limits::STEPS, |engine| engine.run_ast_with_scope(&mut scope, &ast));
        top.result.map_err(blame)?;
        let constants = Rc::new(scope.iter().map(|(name, _, value)| (name.into(), value)).collect());

        let about = call(&ast, &constants, "about", Vec::new(), limits::STEPS - top.steps);
        let value = about.result.map_err(|error| explain(source, *error, outline.about))?;
        let steps = top.steps + about.steps;
        let about = About::read(source, &outline, &value)?;
        Ok(Script { profile: Arc::new(Profile { source: source.clone(), about, outline, steps }), ast, constants })
    }

    pub fn call(&self, function: &str, arguments: Vec<Dynamic>, budget: usize) -> Run<Dynamic> {
        call(&self.ast, &self.constants, function, arguments, budget)
    }
}

fn call(ast: &AST, constants: &Rc<Map>, function: &str, arguments: Vec<Dynamic>, budget: usize) -> Run<Dynamic> {
    let options = CallFnOptions::new().eval_ast(false);
    sandbox::run(constants, budget, |engine| {
        engine.call_fn_with_options(options, &mut Scope::new(), ast, function, arguments)
    })
}

/// Chats and web pages indent with no-break spaces and leave invisible ones, which Rhai does not take for spaces.
fn spaced(text: &str) -> String {
    text.replace(['\u{a0}', '\u{2007}', '\u{202f}', '\u{200b}', '\u{feff}'], " ")
}

/// Runs `job` on a thread whose stack is large enough for any script.
pub fn with_script_stack<T: Send>(job: impl FnOnce() -> T + Send) -> T {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().name("scripts".into()).stack_size(limits::STACK_BYTES);
        let handle = thread.spawn_scoped(scope, job).expect("the system can start a thread");
        handle.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}
