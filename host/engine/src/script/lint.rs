//! Finds slips when a script loads, rather than when a game first reaches them.

use std::collections::{BTreeMap, BTreeSet};

use rhai::{AST, ASTNode, Expr, FnCallExpr, Position, ScriptFuncDef, Stmt};

use super::builtins;
use crate::{
    Fallible, Fault, Source,
    api::{self, Gives, Kind, STAGES, Stage},
    fault::{Spot, nearest},
    limits,
};

/// How the names that Rhai gives to closures begin.
const CLOSURE: &str = "anon$";

/// A word called with a text written out, such as `game.on("back_kick")`.
#[derive(Debug)]
pub(crate) struct Mention {
    pub word: String,
    pub text: String,
    pub spot: Spot,
}

#[derive(Debug)]
pub(crate) struct Outline {
    pub about: Spot,
    pub stages: [Option<Spot>; Stage::COUNT],
    pub mentions: Vec<Mention>,
    /// Every function, method and property that the script names.
    pub names: BTreeSet<String>,
    pub warnings: Vec<Fault>,
    /// Where each key of a map is written.
    keys: BTreeMap<String, Vec<Spot>>,
}

impl Outline {
    /// Finds `board.house` as the first `house` after the first `board`.
    pub fn spot_of_key(&self, path: &str) -> Spot {
        path.split('.')
            .fold(None, |after: Option<Spot>, key| {
                let spots = self.keys.get(key).map_or(&[][..], Vec::as_slice).iter().copied();
                let later =
                    spots.clone().filter(|spot| after.is_none_or(|after| (spot.0, spot.1) > (after.0, after.1)));
                later.min_by_key(|spot| (spot.0, spot.1)).or(spots.clone().next()).or(after)
            })
            .unwrap_or(self.about)
    }
}

struct Linter<'a> {
    source: &'a Source,
    functions: Vec<&'a ScriptFuncDef>,
    constants: Vec<&'a str>,
    /// Properties that the script assigns to, which are therefore its own.
    assigned: BTreeSet<String>,
    outline: Outline,
    /// The stage being read, and what its variables are known to hold.
    stage: Option<Stage>,
    in_closure: bool,
    variables: BTreeMap<String, Option<Gives>>,
}

pub(super) fn outline(source: &Source, ast: &AST) -> Fallible<Outline> {
    let mut functions: Vec<&ScriptFuncDef> = ast.iter_fn_def().map(|function| &**function).collect();
    if functions.len() > limits::FUNCTIONS {
        return Err(Fault::past_limit("functions and closures", limits::FUNCTIONS).in_source(source));
    }
    functions.sort_by_key(|function| function.body.start_position());
    let constants = ast.statements().iter().filter_map(|statement| match statement {
        Stmt::Var(variable, ..) => Some(variable.0.name.as_str()),
        _ => None,
    });
    let mut linter = Linter {
        source,
        functions: functions.clone(),
        constants: constants.collect(),
        assigned: BTreeSet::new(),
        outline: Outline {
            about: Spot::TOP,
            stages: [None; Stage::COUNT],
            mentions: Vec::new(),
            names: BTreeSet::new(),
            warnings: Vec::new(),
            keys: BTreeMap::new(),
        },
        stage: None,
        in_closure: false,
        variables: BTreeMap::new(),
    };
    ast.walk(&mut |path: &[ASTNode]| {
        linter.collect(path);
        true
    });
    functions.iter().try_for_each(|function| linter.check_definition(function))?;
    linter.check_body(&ast.clone_statements_only())?;
    for function in &functions {
        linter.stage = Stage::named(&function.name);
        linter.in_closure = function.name.starts_with(CLOSURE);
        let kinds = linter.stage.map_or(&[][..], |stage| stage.spec().params);
        let kind = |index: usize| kinds.get(index).map(|(_, kind)| Gives::One(*kind));
        linter.variables = function.params.iter().enumerate().map(|(i, name)| (name.to_string(), kind(i))).collect();
        // Rhai's `clone_functions_only_filtered` ignores its filter.
        let is_it = |_, _, name: &str, params| name == function.name && params == function.params.len();
        linter.check_body(ast.clone_functions_only().retain_functions(is_it))?;
    }
    if !functions.iter().any(|function| function.name == "about") {
        let advice = "Begin with: fn about() { #{ api: 1, title: \"My rule\" } }";
        return Err(Fault::new("This script has no `about` function.", advice).in_source(source));
    }
    Ok(linter.outline)
}

impl Linter<'_> {
    fn fault(&self, position: Position, fault: Box<Fault>) -> Box<Fault> {
        fault.at(self.source, position.into())
    }

    fn collect(&mut self, path: &[ASTNode]) {
        match path.last() {
            Some(ASTNode::Expr(Expr::Map(map, _))) => {
                for (key, _) in &map.0 {
                    self.outline.keys.entry(key.name.to_string()).or_default().push(key.pos.into());
                }
            }
            Some(
                ASTNode::Expr(Expr::FnCall(call, _) | Expr::MethodCall(call, _)) | ASTNode::Stmt(Stmt::FnCall(call, _)),
            ) => {
                self.outline.names.insert(call.name.to_string());
                if let Some(Expr::StringConstant(text, position)) = call.args.first() {
                    let (word, text) = (call.name.to_string(), text.to_string());
                    self.outline.mentions.push(Mention { word, text, spot: (*position).into() });
                }
            }
            Some(ASTNode::Expr(Expr::Property(property, _))) => {
                self.outline.names.insert(property.2.to_string());
            }
            Some(ASTNode::Expr(Expr::Variable(variable, None, _))) => {
                self.outline.names.insert(variable.1.to_string());
            }
            Some(ASTNode::Stmt(Stmt::Assignment(assignment))) => {
                let mut target = &assignment.1.lhs;
                while let Expr::Dot(pair, ..) | Expr::Index(pair, ..) = target {
                    target = &pair.rhs;
                }
                if let Expr::Property(property, _) = target {
                    self.assigned.insert(property.2.to_string());
                }
            }
            _ => {}
        }
    }

    /// Rhai keeps only where a function's body begins, and its name is nearly always on that line.
    fn spot_of(&self, function: &ScriptFuncDef) -> Spot {
        let body = Spot::from(function.body.start_position());
        let line = self.source.text.lines().nth(body.0 as usize - 1).unwrap_or_default();
        line.find(&format!("fn {}", function.name))
            .map_or(body, |at| Spot(body.0, line[..at].chars().count() as u32 + 4))
    }

    fn check_definition(&mut self, function: &ScriptFuncDef) -> Fallible<()> {
        let name = function.name.as_str();
        let stage = Stage::named(name);
        if stage.is_none() && name != "about" && (name.starts_with(CLOSURE) || self.outline.names.contains(name)) {
            return Ok(());
        }
        let spot = self.spot_of(function);
        let (wanted, form) = match stage {
            Some(stage) => {
                self.outline.stages[stage as usize] = Some(spot);
                (stage.spec().params.len(), stage.spec().form())
            }
            None if name == "about" => {
                self.outline.about = spot;
                (0, "fn about()".into())
            }
            None => {
                let stages = STAGES.iter().map(|spec| spec.name).chain(["about"]);
                let message = format!("`{name}` is not a stage, and nothing calls it.");
                let meant = nearest(name, stages.clone()).or_else(|| {
                    stages.clone().find(|stage| name.len() >= 4 && (stage.starts_with(name) || name.contains(stage)))
                });
                if let Some(meant) = meant {
                    return Err(Fault::new(message, format!("Did you mean `{meant}`?")).at(self.source, spot));
                }
                let advice =
                    format!("Call it or remove it. The stages are: {}.", stages.collect::<Vec<_>>().join(", "));
                if self.outline.warnings.len() < 10 {
                    self.outline.warnings.push(*Fault::new(message, advice).at(self.source, spot));
                }
                return Ok(());
            }
        };
        if function.params.len() != wanted {
            let fault = Fault::new(format!("`{name}` has the wrong arguments."), format!("Write `{form}`."));
            return Err(fault.at(self.source, spot));
        }
        Ok(())
    }

    fn check_body(&mut self, body: &AST) -> Fallible<()> {
        let mut result = Ok(());
        body.walk(&mut |path: &[ASTNode]| {
            result = self.check_node(path);
            result.is_ok()
        });
        result
    }

    fn check_node(&mut self, path: &[ASTNode]) -> Fallible<()> {
        match path {
            [.., ASTNode::Stmt(Stmt::Var(variable, ..))] => self.declare(&variable.0.name, self.infer(&variable.1)?),
            [.., ASTNode::Stmt(Stmt::For(each, _))] => {
                let item = match self.infer(&each.2.expr)? {
                    Some(Gives::List(kind)) => Some(Gives::One(kind)),
                    _ => None,
                };
                self.declare(&each.0.name, item);
            }
            [.., ASTNode::Stmt(Stmt::Assignment(assignment))] => {
                if let Expr::Variable(variable, ..) = &assignment.1.lhs {
                    self.declare(&variable.1, self.infer(&assignment.1.rhs)?);
                }
            }
            [.., ASTNode::Stmt(Stmt::FnCall(call, position)) | ASTNode::Expr(Expr::FnCall(call, position))] => {
                self.check_call(call, *position)?;
            }
            [.., ASTNode::Expr(Expr::Variable(variable, None, position))] if variable.0.is_none() => {
                self.check_variable(&variable.1, *position)?;
            }
            // The rest of a chain was checked with its beginning.
            [.., ASTNode::Expr(Expr::Dot(outer, ..) | Expr::Index(outer, ..)), ASTNode::Expr(rest)]
                if std::ptr::eq(&outer.rhs, *rest) => {}
            [.., ASTNode::Expr(chain @ (Expr::Dot(..) | Expr::Index(..)))] => drop(self.infer(chain)?),
            _ => {}
        }
        Ok(())
    }

    /// A name that holds different things in one function is no longer known.
    fn declare(&mut self, name: &str, holds: Option<Gives>) {
        let known = self.variables.entry(name.into()).or_insert(holds);
        if *known != holds {
            *known = None;
        }
    }

    fn function_names(&self) -> impl Iterator<Item = &str> + Clone {
        self.functions.iter().map(|function| function.name.as_str())
    }

    fn check_variable(&self, name: &str, position: Position) -> Fallible<()> {
        // A closure gets what it captures as arguments, which Rhai looks up by name.
        let captured = self.in_closure && self.variables.contains_key(name);
        if captured || self.constants.contains(&name) || self.function_names().any(|function| function == name) {
            return Ok(());
        }
        let known = self.variables.keys().map(String::as_str).chain(self.constants.iter().copied());
        let advice = match nearest(name, known) {
            Some(meant) if meant != name => format!("Did you mean `{meant}`?"),
            _ => format!("Declare it with `let {name} = …;`, pass it in as an argument, or put quotes round a text."),
        };
        Err(self.fault(position, Fault::new(format!("`{name}` is not known here."), advice)))
    }

    fn check_call(&self, call: &FnCallExpr, position: Position) -> Fallible<()> {
        let name = call.name.as_str();
        let mut own = self.functions.iter().filter(|function| function.name == name);
        let fault = if call.capture_parent_scope {
            Fault::new(format!("Rule scripts can't use `{name}!`."), "Leave out the `!`.")
        } else if call.op_token.is_some()
            || name == "curry"
            || own.clone().any(|function| function.params.len() == call.args.len())
            || builtins::names().any(|builtin| builtin == name)
        {
            return Ok(());
        } else if let Some(function) = own.next() {
            Fault::new(format!("`{name}` gets the wrong number of arguments."), format!("Write `{function}`."))
        } else {
            let word = api::public_words().find(|spec| spec.name == name).map(api::WordSpec::form);
            let meant = word.or(nearest(name, self.function_names().chain(builtins::names())).map(String::from));
            unknown("function", name, meant)
        };
        Err(self.fault(position, fault))
    }

    /// What an expression gives, where that can be known. Every word on the way is checked.
    fn infer(&self, expression: &Expr) -> Fallible<Option<Gives>> {
        match expression {
            Expr::Variable(variable, ..) => Ok(self.variables.get(variable.1.as_str()).copied().flatten()),
            Expr::Dot(pair, ..) => self.follow(self.infer(&pair.lhs)?, &pair.rhs),
            Expr::Index(pair, flags, _) => self.follow_index(self.infer(&pair.lhs)?, &pair.rhs, *flags),
            _ => Ok(None),
        }
    }

    fn follow_index(&self, on: Option<Gives>, rest: &Expr, flags: rhai::ASTFlags) -> Fallible<Option<Gives>> {
        let item = if let Some(Gives::List(kind)) = on { Some(Gives::One(kind)) } else { None };
        match rest {
            Expr::Dot(pair, ..) if !flags.contains(rhai::ASTFlags::BREAK) => self.follow(item, &pair.rhs),
            Expr::Index(..) if !flags.contains(rhai::ASTFlags::BREAK) => Ok(None),
            _ => Ok(item),
        }
    }

    fn follow(&self, on: Option<Gives>, rest: &Expr) -> Fallible<Option<Gives>> {
        let (name, arguments, position) = match rest {
            Expr::Dot(pair, ..) => return self.follow(self.follow(on, &pair.lhs)?, &pair.rhs),
            Expr::Index(pair, flags, _) => return self.follow_index(self.follow(on, &pair.lhs)?, &pair.rhs, *flags),
            Expr::Property(property, position) => (property.2.as_str(), None, *position),
            Expr::MethodCall(call, position) => (call.name.as_str(), Some(call.args.len()), *position),
            _ => return Ok(None),
        };
        self.word(on, name, arguments).map_err(|fault| self.fault(position, fault))
    }

    fn word(&self, on: Option<Gives>, name: &str, arguments: Option<usize>) -> Fallible<Option<Gives>> {
        let mut own = self.functions.iter().filter(|function| function.name == name);
        let mut known = api::public_words().map(|spec| spec.name).chain(builtins::names());
        let is_known = known.clone().any(|word| word == name);
        if is_known && own.clone().any(|function| Some(function.params.len()) == arguments) {
            let message = format!("This script's own function `{name}` hides the word `{name}`.");
            return Err(Fault::new(message, "Give the function another name."));
        }
        if let Some(function) = own.next().filter(|_| arguments.is_some() && !is_known) {
            return Err(Fault::new(format!("`{name}` can't follow a dot."), format!("Write `{function}`.")));
        }
        match on {
            Some(Gives::One(Kind::Memory)) if arguments.is_none() => Ok(None),
            Some(Gives::One(kind) | Gives::Maybe(kind)) if kind.is_handle() && name != "to_string" => {
                let spec = api::look_up(kind, name, arguments)?;
                self.stage.map_or(Ok(()), |stage| spec.check_stage(stage))?;
                Ok(Some(if spec.gives == Gives::Itself { Gives::One(kind) } else { spec.gives }))
            }
            _ if is_known || self.assigned.contains(name) || self.outline.keys.contains_key(name) => Ok(None),
            // It could be a key of another script's setting, so only a near miss is known to be wrong.
            _ => match (nearest(name, &mut known), arguments) {
                (None, None) => Ok(None),
                (meant, _) => Err(unknown("word", name, meant.map(String::from))),
            },
        }
    }
}

fn unknown(what: &str, name: &str, meant: Option<String>) -> Box<Fault> {
    let advice = meant
        .map_or("The reference lists all that scripts can use.".into(), |meant| format!("Did you mean `{meant}`?"));
    Fault::new(format!("There is no {what} `{name}`."), advice)
}
