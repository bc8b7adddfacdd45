//! The frame of a page to print, which needs no other file and no script.

use super::svg::escape;

const STYLE: &str = "\
body{font:16px/1.4 system-ui,sans-serif;color:#16181d;background:#fff;max-width:76rem;margin:auto;padding:1rem}\
section{display:flex;gap:1rem;padding:.75rem 0;border-top:1px solid #d5d8de;break-inside:avoid}\
h1{font-size:1.3rem}h2{font-size:1rem;margin:0}p{margin:0}h1,h2,p,li{overflow-wrap:anywhere}body>p{margin-bottom:1rem}\
figure{margin:0;flex:0 1 20rem}figure svg{display:block;width:100%;height:auto;max-height:none}";

/// `style` adds to the frame's own, and `body` is markup.
pub fn page(title: &str, style: &str, body: &str) -> String {
    let title = escape(title);
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">\n\
         <title>{title}</title>\n<style>{STYLE}{style}</style>\n<h1>{title}</h1>\n{body}</html>\n"
    )
}

/// A [`page`] with some text under its heading.
pub fn with_paragraph(page: &str, text: &str) -> String {
    page.replacen("</h1>\n", &format!("</h1>\n<p>{}</p>\n", escape(text)), 1)
}
