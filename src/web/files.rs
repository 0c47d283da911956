//! The page, which is built into the program. Nothing else is ever served.

pub struct PageFile {
    path: &'static str,
    pub content_type: &'static str,
    pub text: &'static str,
}

const SCRIPT: &str = "text/javascript";

#[rustfmt::skip]
const FILES: [PageFile; 7] = [
    PageFile { path: "/", content_type: "text/html", text: include_str!("../../assets/web/index.html") },
    PageFile { path: "/page.css", content_type: "text/css", text: include_str!("../../assets/web/page.css") },
    PageFile { path: "/page.js", content_type: SCRIPT, text: include_str!("../../assets/web/page.js") },
    PageFile { path: "/keys.js", content_type: SCRIPT, text: include_str!("../../assets/web/keys.js") },
    PageFile { path: "/link.js", content_type: SCRIPT, text: include_str!("../../assets/web/link.js") },
    PageFile { path: "/screen.js", content_type: SCRIPT, text: include_str!("../../assets/web/screen.js") },
    PageFile { path: "/shapes.js", content_type: SCRIPT, text: include_str!("../../assets/web/shapes.js") },
];

pub fn file_at(path: &str) -> Option<&'static PageFile> {
    FILES.iter().find(|file| file.path == path)
}

#[cfg(test)]
mod tests {
    use super::FILES;

    #[test]
    fn the_page_is_small_and_names_no_other_site() {
        assert!(FILES.iter().map(|file| file.text.len()).sum::<usize>() < 50_000);
        assert!(
            FILES.iter().all(|file| !file.text.contains("http:") && !file.text.contains("https:"))
        );
    }
}
