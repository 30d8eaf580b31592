//! Text from outside, as a reader would see it.

/// In characters.
pub const LONGEST_NAME: usize = 40;

/// The name to show, less the characters that could hide or reorder the text around it. A name
/// with nothing to see is no name.
pub fn shown_name(typed: &str) -> Option<String> {
    let steers_text = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let name: String = typed
        .trim()
        .chars()
        .filter(|&c| !c.is_control() && !steers_text(c))
        .take(LONGEST_NAME)
        .collect();
    name.contains(is_visible).then_some(name)
}

/// False for spaces, for accents with no letter of their own, for Unicode's default-ignorable
/// characters and for the blank Braille cell.
pub fn is_visible(c: char) -> bool {
    !c.is_whitespace()
        && !matches!(c,
            '\u{ad}' | '\u{300}'..='\u{36f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
            | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}' | '\u{ffa0}' | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}
