//! The `lookahead` command: no decision of the grammar may read far ahead on real code.

use anyhow::Result;
use phront::{ParseOptions, PhpVersion};
use phront_test_support::lookahead as bound;

use crate::inputs::Paths;
use crate::summary::Summary;

pub fn run(paths: &Paths, summary: &mut Summary) -> Result<()> {
    for input in paths.read()? {
        for version in [PhpVersion::V5_6, PhpVersion::NEWEST] {
            match bound::excesses(&input.source, &ParseOptions { version, ..Default::default() })
                .first()
            {
                Some(excess) => {
                    summary.fail("too much lookahead", format_args!("{}: {excess}", input.name))
                }
                None => summary.count("within the bound"),
            }
        }
    }
    Ok(())
}
