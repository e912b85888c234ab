//! A file's regions, and its HTML-only view.

use phront::template::RegionKind::*;
use phront::template::Template;
use phront::{TextRange, TextSize};
use phront_test_support::samples;

#[test]
fn regions_follow_the_tags() {
    let source = "#!php\n<p><?php echo '?>' // ?>\r\n<?= $a ?>é<?php __halt_compiler(); ?> <b>";
    let parse = phront::parse(source.as_bytes());
    let template = Template::new(&parse);
    let regions: Vec<_> =
        template.regions().iter().map(|it| (it.kind, &source[it.range])).collect();
    let expected = [
        (Ignored, "#!php\n"),
        (Html, "<p>"),
        (Code, "<?php echo '?>' // ?>\r\n"),
        (Echo, "<?= $a ?>"),
        (Html, "é"),
        (Code, "<?php __halt_compiler();"),
        (Ignored, " ?> <b>"),
    ];
    assert_eq!(regions, expected);
}

#[test]
fn the_view_keeps_offsets_and_lines() {
    let parse = phront::parse(b"<h<?= 1 ?>><?php\r\nf('\xe9'; ?>\xe9");
    let template = Template::new(&parse);
    assert_eq!(template.html(), b"<h        >     \r\n         \xe9");
    let filled = template.html_with(|region| if region.kind == Echo { b'x' } else { b' ' });
    assert!(filled.starts_with(b"<hxxxxxxxx> "));
}

#[test]
fn regions_cover_every_sample_once() {
    for sample in samples::all() {
        let parse = phront::parse(&sample.source);
        let (template, mut end) = (Template::new(&parse), TextSize::new(0));
        for &region in template.regions() {
            assert_eq!(region.range, TextRange::at(end, region.range.len().max(1.into())));
            assert_eq!(template.region_at(end), Some(region));
            end = region.range.end();
        }
        assert_eq!((usize::from(end), template.region_at(end)), (sample.source.len(), None));
    }
}
