//! Mutates lines of JSON so that they mostly stay JSON, which changes to bytes seldom do.

use libfuzzer_sys::fuzzer_mutate;
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde_json::Value;

const EDGES: [i128; 16] =
    [-1, 0, 1, 2, 3, 6, 8, 16, 99, 255, 400, 65_535, (1 << 31) - 1, -(1 << 31), (1 << 32) - 1, (1 << 64) - 1];

pub fn mutate(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let rng = &mut StdRng::seed_from_u64(seed.into());
    let lines = serde_json::Deserializer::from_slice(&data[..size]).into_iter().collect::<Result<_, _>>();
    let Some(mut lines) = lines.ok().filter(|_| rng.random_ratio(7, 8)).map(Value::Array) else {
        return fuzzer_mutate(data, size, max_size);
    };
    let mut paths = Vec::new();
    list_paths(&lines, String::new(), &mut paths);
    let path = paths.choose(rng).expect("there is a root");
    let donor = lines.pointer(paths.choose(rng).unwrap()).unwrap().clone();
    change(lines.pointer_mut(path).unwrap(), donor, rng);
    let text: String = lines.as_array().into_iter().flatten().map(|line| format!("{line}\n")).collect();
    if text.len() > max_size {
        return fuzzer_mutate(data, size, max_size);
    }
    data[..text.len()].copy_from_slice(text.as_bytes());
    text.len()
}

fn list_paths(value: &Value, path: String, paths: &mut Vec<String>) {
    match value {
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                list_paths(item, format!("{path}/{index}"), paths);
            }
        }
        Value::Object(members) => {
            for (key, member) in members.iter() {
                list_paths(member, format!("{path}/{}", key.replace('~', "~0").replace('/', "~1")), paths);
            }
        }
        _ => {}
    }
    paths.push(path);
}

fn change(value: &mut Value, donor: Value, rng: &mut StdRng) {
    let coin: bool = rng.random();
    match (value, donor) {
        (Value::Bool(flag), _) => *flag = !*flag,
        (Value::Number(number), _) => {
            let near = number.as_i128().unwrap_or(0) + rng.random_range(-3..=3);
            let other = if coin { near } else { *EDGES.choose(rng).unwrap() };
            *number = serde_json::Number::from_i128(other).unwrap_or(0.into());
        }
        (Value::String(text), Value::String(other)) if coin => *text = other,
        (Value::String(text), _) => {
            let mut bytes = [text.as_bytes(), &[b' '; 16]].concat();
            let size = fuzzer_mutate(&mut bytes, text.len(), text.len() + 16);
            *text = String::from_utf8_lossy(&bytes[..size]).into();
        }
        (Value::Array(items), _) if !items.is_empty() => {
            let index = rng.random_range(0..items.len());
            match rng.random_range(0..8) {
                0 => items.clear(),
                1 => items.extend(vec![items[index].clone(); rng.random_range(2..300)]),
                _ if coin => items.push(items[index].clone()),
                _ => drop(items.remove(index)),
            }
        }
        (Value::Array(items), donor) => items.push(donor),
        (Value::Object(members), Value::Object(others)) if coin => members.extend(others),
        (Value::Object(members), _) => members.retain(|_, _| rng.random_ratio(4, 5)),
        (value, donor) => *value = donor,
    }
}
