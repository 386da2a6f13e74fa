//! The ratios as a bar chart in SVG.

const ROW_HEIGHT: usize = 28;
const BARS_LEFT: f64 = 215.0;
const BARS_WIDTH: f64 = 440.0;

/// One bar for each label and ratio. The labels are this program's own, and need no escaping.
pub fn svg(bars: &[(&str, f64)]) -> String {
    let scale = BARS_WIDTH / bars.iter().map(|bar| bar.1).fold(1.0, f64::max);
    let (bottom, parity) = (48 + bars.len() * ROW_HEIGHT, BARS_LEFT + scale);
    let mut lines = vec![
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="720" height="{}" font-family="sans-serif" font-size="13" fill="#1f2328">"##,
            bottom + 28
        ),
        r##"<rect width="100%" height="100%" rx="8" fill="#fff"/>"##.into(),
        r#"<text x="16" y="28" font-size="15" font-weight="bold">whurl's speed, as a multiple of the faster of the url and ada-url crates</text>"#.into(),
    ];
    for (index, (label, ratio)) in bars.iter().enumerate() {
        let (top, width) = (48 + index * ROW_HEIGHT, ratio * scale);
        let (baseline, label_x, ratio_x) = (top + 14, BARS_LEFT - 10.0, BARS_LEFT + width + 8.0);
        lines.extend([
            format!(r#"<text x="{label_x}" y="{baseline}" text-anchor="end">{label}</text>"#),
            format!(r##"<rect x="{BARS_LEFT}" y="{top}" width="{width:.0}" height="19" rx="2" fill="#3b82c4"/>"##),
            format!(r#"<text x="{ratio_x:.0}" y="{baseline}">{ratio:.1}×</text>"#),
        ]);
    }
    lines.extend([
        format!(r##"<path d="M{parity:.0} 42V{bottom}" stroke="#1f2328" stroke-dasharray="3"/>"##),
        format!(
            r#"<text x="{parity:.0}" y="{}" text-anchor="middle">1× = that peer</text>"#,
            bottom + 15
        ),
        "</svg>\n".into(),
    ]);
    lines.join("\n")
}
