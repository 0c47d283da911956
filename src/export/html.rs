//! What every printed page shares.

/// For text between tags; nothing from outside goes into an attribute.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// A whole page, which needs no other file. `body` is markup, and `title` is text.
///
/// The page is all ASCII, because Windows PowerShell garbles any other character on its way
/// through `>`.
pub fn document(title: &str, style: &str, body: &str) -> String {
    let page = format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <title>{}</title>\n<style>\n{style}</style>\n</head>\n<body>\n{body}</body>\n</html>\n",
        escape(title)
    );
    let mut ascii = String::with_capacity(page.len());
    for c in page.chars() {
        match c.is_ascii() {
            true => ascii.push(c),
            false => ascii += &format!("&#{};", u32::from(c)),
        }
    }
    ascii
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_is_all_ascii() {
        let page = document("Zoë", "", "7 × 8");
        assert!(page.contains("<title>Zo&#235;</title>") && page.contains("7 &#215; 8"));
    }

    /// A style sheet has no character references, so it must use its own escapes, such as `\D7`.
    #[test]
    fn the_style_sheets_need_no_change() {
        assert!(include_str!("../../assets/sheet.css").is_ascii());
        assert!(include_str!("../../assets/report.css").is_ascii());
    }
}
