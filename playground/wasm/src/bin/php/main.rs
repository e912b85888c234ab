//! The WebAssembly module for PHP.

#![no_main]

mod analysis;
mod document;
mod edits;
mod lint;
mod options;
mod syntax;

use phront::PhpVersion;
use phront::format::Preset;
use phront_wasm::Output;
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[derive(Serialize)]
struct OptionValues {
    versions: Vec<&'static str>,
    presets: &'static [&'static str],
}

/// Lists the values of the options `version` and `preset`.
#[wasm_bindgen(js_name = listOptionValues)]
pub fn list_option_values() -> Output {
    let versions = Vec::from_iter(PhpVersion::ALL.iter().map(|version| version.as_str()));
    Output::new(&OptionValues { versions, presets: Preset::NAMES })
}
