//! A scene packed into a link, or into a copy of the web page.
//!
//! Packed, it is zlib in base64. That has no sign which means anything in an address or in HTML, so whatever
//! the scene's texts say stays text.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine as _};
use miniz_oxide::inflate::{self, TINFLStatus};

use crate::lab::Session;
use crate::scene::view::Student;
use crate::scene::{Scene, SceneError};
use crate::system::surroundings;
use crate::words::tr;

/// The most that a packed scene may unpack to, in MiB.
const MOST_MEBIBYTES: usize = 16;
/// The most characters of a link. Browsers take one or two million.
const LONGEST_LINK: usize = 500_000;
const COMPRESSION_LEVEL: u8 = 6;
/// The element of `web/page.html` that holds the scene.
const SLOT: &str = r#"<script id="scene" type="text/plain">"#;

/// What a scene is packed into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wrapping {
    Link,
    /// It opens in the student's view.
    Page,
}

impl Wrapping {
    /// What it holds: the hand-out, if its author has set one up, and else all that a file would.
    pub fn scene_of(self, session: &Session, is_author: bool) -> Scene {
        let view = session.view();
        let is_set_up = view.student != Student::default()
            || !view.questions.is_empty()
            || session.document().lesson.is_some();
        if is_author && is_set_up {
            return session.hand_out();
        }
        let mut scene = session.snapshot();
        if self == Self::Page {
            scene.view.student = session.hand_out().view.student;
        }
        scene
    }

    /// The text of the link, or of the page.
    pub fn wrap(self, scene: &Scene) -> Result<String, SceneError> {
        match self {
            Self::Link => link(&surroundings::address().unwrap_or_default(), scene),
            Self::Page => page(&surroundings::web_page().unwrap_or_default(), scene),
        }
    }
}

fn link(address: &str, scene: &Scene) -> Result<String, SceneError> {
    let link = format!("{address}#scene={}", pack(scene)?);
    if link.len() > LONGEST_LINK { Err(SceneError::new(tr!(web_too_long_for_link))) } else { Ok(link) }
}

/// `template`, with `scene` in place of any that it had.
fn page(template: &str, scene: &Scene) -> Result<String, SceneError> {
    let around = template.split_once(SLOT).and_then(|(head, rest)| Some((head, &rest[rest.find('<')?..])));
    let (head, tail) = around.ok_or_else(|| SceneError::new(tr!(web_no_page)))?;
    Ok([head, SLOT, &pack(scene)?, tail].concat())
}

fn pack(scene: &Scene) -> Result<String, SceneError> {
    let text = scene.to_text();
    if text.len() > MOST_MEBIBYTES << 20 {
        return Err(SceneError::new(tr!(web_too_large_to_pack, limit = MOST_MEBIBYTES)));
    }
    Ok(BASE64.encode(miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), COMPRESSION_LEVEL)))
}

pub fn unpack(packed: &str) -> Result<Scene, SceneError> {
    let damaged = || SceneError::new(tr!(web_link_damaged));
    let bytes = BASE64.decode(packed).map_err(|_| damaged())?;
    match inflate::decompress_to_vec_zlib_with_limit(&bytes, MOST_MEBIBYTES << 20) {
        Ok(text) => Scene::from_bytes(&text),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => {
            Err(SceneError::new(tr!(web_link_too_large, limit = MOST_MEBIBYTES)))
        }
        Err(_) => Err(damaged()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::shipped::{SHIPPED, Topic};

    const TEMPLATE: &str = include_str!("../../../web/page.html");

    fn titled(title: &str) -> Scene {
        Scene { title: title.to_owned(), ..Scene::default() }
    }

    #[test]
    fn every_shipped_scene_but_the_stress_tests_comes_back_from_its_link() {
        for scene in SHIPPED
            .iter()
            .filter(|shipped| shipped.topic != Topic::Speed)
            .map(|shipped| shipped.load().unwrap())
        {
            let link = link("https://example.org/carom.html", &scene).unwrap();
            assert_eq!(unpack(link.split_once("#scene=").unwrap().1).unwrap().to_text(), scene.to_text());
        }
    }

    #[test]
    fn a_page_holds_only_its_last_scene_and_none_of_its_markup() {
        let title = "</script><script>alert(1)</script><!--";
        let page = page(&page(TEMPLATE, &titled("first")).unwrap(), &titled(title)).unwrap();
        let packed = page.split_once(SLOT).unwrap().1.split_once("</script>").unwrap().0;
        assert_eq!(unpack(packed).unwrap().title, title);
        assert_eq!(page.replace(packed, ""), TEMPLATE);
    }

    #[test]
    fn a_build_without_the_page_says_how_to_make_it() {
        assert!(page("", &Scene::default()).unwrap_err().cause().contains("scripts/package-web"));
    }

    #[test]
    fn a_link_that_is_cut_short_or_altered_is_damaged() {
        let packed = pack(&titled("A title that is long enough to be damaged")).unwrap();
        let mut altered = BASE64.decode(&packed).unwrap();
        *altered.last_mut().unwrap() ^= 1;
        let cut = (0..packed.len()).map(|length| packed[..length].to_owned());
        for link in cut.chain([BASE64.encode(altered), "ação".to_owned()]) {
            assert!(unpack(&link).unwrap_err().cause().contains("damaged"), "{link}");
        }
    }

    #[test]
    fn the_limit_holds_both_ways() {
        let scene = titled(&"x".repeat(MOST_MEBIBYTES << 20));
        assert!(pack(&scene).unwrap_err().cause().contains("16 MiB"));
        let bomb = BASE64.encode(miniz_oxide::deflate::compress_to_vec_zlib(scene.to_text().as_bytes(), 1));
        assert!(unpack(&bomb).unwrap_err().cause().contains("16 MiB"));
    }

    #[test]
    fn a_link_that_a_browser_might_not_take_is_refused() {
        let mut random = fastrand::Rng::with_seed(1);
        let noise: String = (0..LONGEST_LINK + 100_000).map(|_| random.alphanumeric()).collect();
        assert!(link("", &titled(&noise)).unwrap_err().cause().contains("too large for a link"));
    }
}
