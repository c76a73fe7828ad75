//! The tree of recorded reads.
//!
//! A stage is a function of what it reads. So the words of each call are recorded in a tree that branches on their
//! results, a later call walks the tree without Rhai, and Rhai runs only where the tree ends. Scripts can't look inside
//! a piece, field or move, so those live in registers and cause no branch. That keeps a game's tree to a few hundred
//! nodes.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{
    Game,
    moves::Site,
    recorder::{Operand, Step},
    reruns::reads_only_arrivals,
};
use crate::{
    Fallible, Fault,
    api::{Stage, Word},
    fault::Spot,
    script::sandbox::runaway,
};

/// Register 0 is always zero, 1 to 4 hold a stage's arguments, and the last takes results that nothing needs.
pub(super) const REGISTERS: usize = 32;
pub(super) const DISCARD: u8 = REGISTERS as u8 - 1;
pub(super) type Registers = [i32; REGISTERS];

/// About 10 MB. Beyond it, new calls are simply not recorded.
const MAX_NODES: usize = 100_000;
pub(super) const MAX_CALL_LENGTH: usize = 2_000;
/// Results from -1 to 9 find their branch in the node itself.
const NEAR: usize = 11;
/// Node 0 stands for a branch that has not been recorded.
const UNRECORDED: u32 = 0;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Node {
    word: Word,
    registers: [u8; 3],
    out: u8,
    constants: [i32; 3],
    near: [u32; NEAR],
}

/// What is needed only when a walk fails.
#[derive(Clone, Copy)]
struct Lineage {
    parent: u32,
    key: i32,
    spot: Spot,
}

#[derive(Default)]
pub(super) struct Tree {
    /// One for each hook.
    roots: Vec<u32>,
    /// For each hook, whether that is true of all its recorded words.
    pub reads_only_arrivals: Vec<bool>,
    nodes: Vec<Node>,
    lineage: Vec<Lineage>,
    far: FxHashMap<(u32, i32), u32>,
    capacity: usize,
}

/// What a branch is chosen by: a plain result, or whether there is a handle at all.
#[inline(always)]
pub(super) fn key(result: i32, out: u8) -> i32 {
    if out == DISCARD { result } else { result >> 31 }
}

impl Tree {
    pub fn new(hooks: usize) -> Tree {
        Tree { capacity: MAX_NODES, ..Tree::off(hooks) }
    }

    pub fn off(hooks: usize) -> Tree {
        let mut tree =
            Tree { roots: vec![UNRECORDED; hooks], reads_only_arrivals: vec![true; hooks], ..Tree::default() };
        tree.push(&Step::end(0, 0, 0), UNRECORDED, 0);
        tree
    }

    #[inline(always)]
    fn child(&self, parent: u32, key: i32) -> u32 {
        match self.nodes[parent as usize].near.get(key.wrapping_add(1) as u32 as usize) {
            Some(child) => *child,
            None => self.far_child(parent, key),
        }
    }

    #[inline(never)]
    fn far_child(&self, parent: u32, key: i32) -> u32 {
        self.far.get(&(parent, key)).copied().unwrap_or(UNRECORDED)
    }

    fn push(&mut self, step: &Step, parent: u32, key: i32) -> u32 {
        self.nodes.push(Node {
            word: step.word,
            registers: step.operands.map(|operand| operand.register),
            out: step.out,
            constants: step.operands.map(|operand| operand.constant),
            near: [UNRECORDED; NEAR],
        });
        self.lineage.push(Lineage { parent, key, spot: step.spot });
        self.nodes.len() as u32 - 1
    }

    pub fn record(&mut self, hook: usize, steps: &[Step]) {
        if self.nodes.len() + steps.len() > self.capacity {
            return;
        }
        self.reads_only_arrivals[hook] &= steps.iter().all(|step| reads_only_arrivals(step.word));
        if self.roots[hook] == UNRECORDED {
            self.roots[hook] = self.push(&steps[0], UNRECORDED, 0);
        }
        let mut at = self.roots[hook];
        for (before, step) in steps.iter().zip(&steps[1..]) {
            let mut child = self.child(at, before.key);
            if child == UNRECORDED {
                child = self.push(step, at, before.key);
                match self.nodes[at as usize].near.get_mut(before.key.wrapping_add(1) as u32 as usize) {
                    Some(near) => *near = child,
                    None => drop(self.far.insert((at, before.key), child)),
                }
            }
            at = child;
        }
    }

    /// The keys of the branches from the root down to `last`, and the one out of it.
    #[cold]
    fn keys_to(&self, mut last: u32, key: i32) -> Vec<i32> {
        let mut keys = vec![key];
        while last != UNRECORDED {
            let Lineage { parent, key, .. } = self.lineage[last as usize];
            keys.push(key);
            last = parent;
        }
        keys.pop();
        keys.reverse();
        keys
    }
}

impl Game {
    #[inline(always)]
    pub(super) fn hooks(&self, stage: Stage) -> Range<usize> {
        let (first, end) = self.rules.stages[stage as usize];
        first.into()..end.into()
    }

    /// Runs one stage through all the layers.
    #[inline(always)]
    pub(super) fn run(&mut self, stage: Stage, arguments: [i32; 4]) -> Fallible<()> {
        for hook in self.hooks(stage) {
            self.call(hook, arguments)?;
        }
        Ok(())
    }

    /// The last layer that has an answer decides.
    #[inline(always)]
    pub(super) fn verdict(&mut self, stage: Stage) -> Fallible<bool> {
        for hook in self.hooks(stage).rev() {
            let answer = self.call(hook, [0; 4])?;
            if answer >= 0 {
                return Ok(answer == 1);
            }
        }
        Ok(false)
    }

    #[inline(always)]
    pub(super) fn call(&mut self, hook: usize, [subject, detail, field, origin]: [i32; 4]) -> Fallible<i32> {
        // Apart, they travel in the processor's registers.
        let (hook, fields) = (hook as u32, (field as u16, origin as u16));
        match self.trace {
            None => self.walk::<false>(hook, subject, detail, fields),
            Some(_) => self.walk::<true>(hook, subject, detail, fields),
        }
    }

    #[inline(never)]
    fn walk<const TRACED: bool>(&mut self, hook: u32, subject: i32, detail: i32, fields: (u16, u16)) -> Fallible<i32> {
        let (hook, mut registers) = (hook as usize, [0; REGISTERS]);
        [registers[1], registers[2], registers[3], registers[4]] = [subject, detail, fields.0.into(), fields.1.into()];
        let mut at = self.tree.roots[hook];
        if at == UNRECORDED {
            return self.call_script(hook, &registers, Vec::new());
        }
        if TRACED {
            self.observe_call(hook);
        }
        loop {
            let node = &self.tree.nodes[at as usize];
            let (word, out) = (node.word, node.out);
            let operand =
                |i: usize| Operand { register: node.registers[i], constant: node.constants[i] }.value(&registers);
            let values = [operand(0), operand(1), operand(2)];
            if word == Word::Return {
                let [result, steps, work] = values;
                self.fuel -= steps as isize;
                self.effort.recorded += steps as usize;
                self.effort.work += work as usize;
                if self.fuel < super::budget::WATCHED_BELOW {
                    self.note_spending(hook, steps as usize)?;
                }
                return Ok(result);
            }
            if TRACED {
                self.observe(word, values);
            }
            let result = match if TRACED { self.perform_apart(word, values) } else { self.perform(word, values) } {
                Ok(result) => result,
                Err(fault) => return Err(self.blame_hook(hook, Some(self.tree.lineage[at as usize].spot), fault)),
            };
            registers[usize::from(out) % REGISTERS] = result;
            at = match self.tree.child(at, key(result, out)) {
                UNRECORDED => return self.call_script(hook, &registers, self.tree.keys_to(at, key(result, out))),
                child => child,
            };
        }
    }

    /// Pays for work that a word does in the host.
    #[inline]
    pub(super) fn spend(&mut self, steps: usize) -> Fallible<()> {
        self.fuel -= steps as isize;
        self.effort.work += steps;
        if self.fuel < 0 { Err(runaway()) } else { Ok(()) }
    }

    /// Blames a spot in a hook, or else the line where its function begins.
    #[cold]
    pub(super) fn blame_hook(&self, hook: usize, spot: Option<Spot>, fault: Box<Fault>) -> Box<Fault> {
        let site = self.site_of(hook);
        fault.at(&self.rules.layers[site.layer()].profile.source, spot.unwrap_or(Spot(site.line(), 1)))
    }

    pub(super) fn site_of(&self, hook: usize) -> Site {
        let hook = self.rules.hooks[hook];
        let spot = self.rules.layers[usize::from(hook.layer)].profile.outline.stages[hook.stage as usize];
        Site::new(hook.layer, spot.map_or(1, |spot| spot.0))
    }

    #[cold]
    pub(crate) fn blame(&self, site: Site, fault: Box<Fault>) -> Box<Fault> {
        fault.at(&self.rules.layers[site.layer()].profile.source, Spot(site.line(), 1))
    }
}
