//! A view of a file as a [`Template`]: HTML, with regions of PHP in it.
//!
//! ```
//! let parse = phront::parse(b"<b><?= $a ?></b>");
//! assert_eq!(phront::template::Template::new(&parse).html(), b"<b>         </b>");
//! ```

use std::ops::Range;

use phront_syntax::lines::is_line_break;
use phront_syntax::{Kind, TextRange, TextSize};

use crate::{SyntaxKind as K, SyntaxParse};

/// The kind of a [`Region`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RegionKind {
    /// Text outside the tags, which PHP prints as it is.
    Html,
    /// `<?php ... ?>`, with its tags and the one line end after `?>` that PHP does not print.
    Code,
    /// `<?= ... ?>`, likewise.
    Echo,
    /// What PHP neither runs nor prints: a shebang line, or the data after `__halt_compiler();`.
    Ignored,
}

/// A range of a file. It is never empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Region {
    /// Its kind.
    pub kind: RegionKind,
    /// Its bytes in the source.
    pub range: TextRange,
}

/// A file, split into regions. They come from its tokens, so a file with syntax errors has them
/// too.
#[derive(Clone, Debug)]
pub struct Template<'a> {
    source: &'a [u8],
    regions: Vec<Region>,
}

impl<'a> Template<'a> {
    /// Finds the regions of `parse`.
    pub fn new(parse: &'a SyntaxParse) -> Self {
        let mut regions: Vec<Region> = Vec::new();
        for token in parse.tree().tokens().iter().filter(|token| !token.range.is_empty()) {
            let kind = match (K::from_raw(token.kind), regions.last_mut()) {
                (K::InlineHtml, _) => RegionKind::Html,
                (K::Shebang | K::HaltData, _) => RegionKind::Ignored,
                (K::EchoTag, _) => RegionKind::Echo,
                (K::OpenTag, _) | (_, None) => RegionKind::Code,
                (_, Some(code)) => {
                    code.range = code.range.cover(token.range);
                    continue;
                }
            };
            regions.push(Region { kind, range: token.range });
        }
        Self { source: parse.source(), regions }
    }

    /// The regions, in order. Together they cover each byte once.
    pub fn regions(&self) -> &[Region] {
        &self.regions
    }

    /// The region that contains the byte at `offset`.
    pub fn region_at(&self, offset: TextSize) -> Option<Region> {
        let index = self.regions.partition_point(|region| region.range.end() <= offset);
        self.regions.get(index).copied()
    }

    /// The file with everything except HTML and line ends replaced by spaces, for an HTML parser.
    /// Offsets and line numbers are the file's own.
    pub fn html(&self) -> Vec<u8> {
        self.html_with(|_| b' ')
    }

    /// Like [`Template::html`], with a byte of your choice for each region. A letter for
    /// [`RegionKind::Echo`] keeps `<h<?= $level ?>>` a tag, and `id=<?= $id ?>` an attribute.
    pub fn html_with(&self, mut filler: impl FnMut(Region) -> u8) -> Vec<u8> {
        let mut html = self.source.to_vec();
        for &region in self.regions.iter().filter(|region| region.kind != RegionKind::Html) {
            let filler = filler(region);
            let bytes = html[Range::<usize>::from(region.range)].iter_mut();
            bytes.filter(|byte| !is_line_break(**byte)).for_each(|byte| *byte = filler);
        }
        html
    }
}
