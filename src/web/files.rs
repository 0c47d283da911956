//! The page, which is built into the program. Nothing else is ever served.

pub struct PageFile {
    name: &'static str,
    pub content_type: &'static str,
    pub text: &'static str,
}

macro_rules! page_file {
    ($name:literal, $content_type:expr) => {
        PageFile {
            name: $name,
            content_type: $content_type,
            text: include_str!(concat!("../../assets/web/", $name)),
        }
    };
}

const SCRIPT: &str = "text/javascript";

const FILES: &[PageFile] = &[
    page_file!("index.html", "text/html"),
    page_file!("page.css", "text/css"),
    page_file!("buttons.js", SCRIPT),
    page_file!("entrance.js", SCRIPT),
    page_file!("keys.js", SCRIPT),
    page_file!("link.js", SCRIPT),
    page_file!("page.js", SCRIPT),
    page_file!("phrases.js", SCRIPT),
    page_file!("screen.js", SCRIPT),
    page_file!("shapes.js", SCRIPT),
    page_file!("sound.js", SCRIPT),
    page_file!("speech.js", SCRIPT),
    page_file!("swipe.js", SCRIPT),
    page_file!("tokens.js", SCRIPT),
];

pub fn file_at(path: &str) -> Option<&'static PageFile> {
    let name = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    FILES.iter().find(|file| file.name == name)
}

#[cfg(test)]
mod tests {
    use super::FILES;

    #[test]
    fn the_page_is_small_and_names_no_other_site() {
        assert!(FILES.iter().map(|file| file.text.len()).sum::<usize>() < 60_000);
        assert!(
            FILES.iter().all(|file| !file.text.contains("http:") && !file.text.contains("https:"))
        );
    }
}
