//! How the peers are set up.

use php_rs_parser::{ParseOptions, ParserContext, PhpVersion};

/// php-rs-parser at its quickest: with an arena to reuse, and no source map. For a target before
/// PHP 8 it gets 7.4, its oldest version.
pub fn php_rs_parser(ours: &phront::ParseOptions) -> ParserContext {
    let mut options = ParseOptions::default().source_map(false);
    if ours.version < phront::PhpVersion::V8_0 {
        options = options.version(PhpVersion::Php74);
    }
    ParserContext::with_options(options)
}
