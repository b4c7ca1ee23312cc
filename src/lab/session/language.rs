//! A shipped scene follows the window's language.

use super::Session;
use crate::scene::shipped::Edition;

impl Session {
    /// Rewords the texts that are still as they were shipped. It is no edit, and the run goes on undisturbed.
    pub(crate) fn follow_language(&mut self) {
        let Some(translation) = self.edition.as_mut().and_then(Edition::follow_language) else { return };
        let lesson = self.lesson.iter_mut().flat_map(|lesson| [&mut lesson.question, &mut lesson.answer]);
        lesson.chain([&mut self.title, &mut self.description]).for_each(|text| translation.reword(text));
        translation.reword_view(self.view_mut());
        let instant = self.instant.iter_mut().map(|instant| &mut instant.world);
        for world in self.timeline.worlds_mut().chain(instant).chain([&mut self.world, &mut self.start]) {
            world.rename_bodies(|name| translation.of(name));
        }
        // A step that is under way elsewhere has the old names.
        self.changes += 1;
    }
}
