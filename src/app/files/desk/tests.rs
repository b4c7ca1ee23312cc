use std::fs;

use tempfile::TempDir;

use super::*;
use crate::lab::Edit;
use crate::physics::Body;
use crate::scene::shipped::SHIPPED;

const DRIFTING: &str = "(bodies: [(vel: (1, 0))], world: (rate: 10))";

/// A window's desk and session, on a clock that the test turns.
struct Window {
    desk: Desk,
    session: Session,
    now: Instant,
}

impl Window {
    fn new(home: &TempDir) -> Self {
        let session = Session::new(blank_scene());
        let desk = Desk::new(Folders::at(home.path(), home.path()), &session);
        let mut window = Self { desk, session, now: Instant::now() };
        window.settle();
        window
    }

    /// With a file of one drifting ball open.
    fn on_file(home: &TempDir) -> (Self, PathBuf) {
        let path = home.path().join("scene.ron");
        fs::write(&path, DRIFTING).unwrap();
        let mut window = Self::new(home);
        assert_eq!(window.open(Source::File(path.clone())), [Event::Opened]);
        (window, path)
    }

    fn settle(&mut self) -> Vec<Event> {
        self.desk.update(&mut self.session, self.now, Duration::MAX)
    }

    /// Long enough for the watch to look twice and for work to be written aside.
    fn wait(&mut self) {
        for _ in 0..2 {
            self.now += 20 * crate::system::storage::WRITE_INTERVAL;
            self.settle();
        }
    }

    fn order(&mut self, command: Command) -> Vec<Event> {
        self.desk.request(command);
        self.settle()
    }

    fn open(&mut self, source: Source) -> Vec<Event> {
        self.order(Command::Leave(Departure::Open(source)))
    }

    fn answer(&mut self, answer: Answer) -> Vec<Event> {
        assert!(self.desk.question().is_some(), "nothing was asked");
        self.desk.answer(answer, &mut self.session);
        self.settle()
    }

    fn add_ball(&mut self) {
        let mut ball = Body::default();
        ball.set_position(glam::DVec2::new(0.0, 3.0 + self.bodies() as f64)).unwrap();
        self.session.apply(Edit::AddBodies(vec![ball])).unwrap();
    }

    fn bodies(&self) -> usize {
        self.session.world().bodies().len()
    }

    fn is_unsaved(&self) -> bool {
        self.desk.is_unsaved(&self.session)
    }
}

fn home() -> TempDir {
    tempfile::tempdir().unwrap()
}

/// The clock and the number of bodies in a file.
fn summary(path: &Path) -> (f64, usize) {
    let world = Scene::load(path).unwrap().world;
    (world.time(), world.bodies().len())
}

#[test]
fn new_is_a_paused_room_of_16_by_9_with_friction() {
    let home = home();
    let (mut window, _) = Window::on_file(&home);
    window.session.step(&[]);
    assert_eq!(window.open(Source::Blank), [Event::Opened], "running alone is no edit");
    assert!(window.session.is_paused() && window.desk.path().is_none());
    assert_eq!(window.session.world().settings().walls().unwrap().size(), (16.0, 9.0).into());
    assert_eq!(window.session.world().settings().friction(), 0.5);
    assert_eq!("()".parse::<Scene>().unwrap().world.settings().friction(), 0.0);
}

#[test]
fn edits_are_asked_about_before_they_are_lost() {
    let home = home();
    let (mut window, path) = Window::on_file(&home);
    window.add_ball();
    assert_eq!(window.open(Source::Blank), []);
    assert_eq!(window.answer(Answer::Cancel), []);
    assert_eq!(window.order(Command::Leave(Departure::Quit)), []);
    assert_eq!(window.answer(Answer::Yes).last(), Some(&Event::Quit));
    assert_eq!(summary(&path), (0.0, 2));
    assert!(Window::new(&home).desk.question().is_none(), "saved work is offered back");
}

#[test]
fn the_first_overwrite_after_a_run_asks_and_the_answer_is_remembered() {
    for (state, time) in [(State::Start, 0.0), (State::Moment, 0.2)] {
        let home = home();
        let (mut window, path) = Window::on_file(&home);
        window.session.step(&[]);
        window.order(Command::Save);
        window.answer(Answer::State(state));
        window.session.step(&[]);
        window.add_ball();
        window.order(Command::Save);
        assert!(window.desk.question().is_none() && !window.is_unsaved());
        assert_eq!(summary(&path), (time, 2));
    }
}

#[test]
fn the_first_save_of_each_new_file_after_a_run_asks_too() {
    let home = home();
    let mut window = Window::new(&home);
    window.add_ball();
    window.session.step(&[]);
    for (name, state, time) in [("moment.ron", State::Moment, 1.0 / 120.0), ("start.ron", State::Start, 0.0)]
    {
        let path = home.path().join(name);
        window.order(Command::SaveAs);
        assert_eq!(window.answer(Answer::Path(path.clone())), []);
        window.answer(Answer::State(state));
        assert_eq!(summary(&path), (time, 1));
    }
}

#[test]
fn a_shipped_scene_is_saved_to_a_file_of_the_users_as_it_is_on_the_screen() {
    let home = home();
    let (mut window, path) = (Window::new(&home), home.path().join("mine.ron"));
    window.open(Source::Shipped(&SHIPPED[1]));
    window.session.step(&[]);
    window.order(Command::Save);
    window.answer(Answer::Path(path.clone()));
    window.answer(Answer::State(State::Moment));
    assert_eq!(summary(&path), (1.0 / 120.0, window.bodies()));
    assert_eq!(Window::new(&home).desk.preferences.get().recent, [path]);
}

#[test]
fn a_bad_file_leaves_the_open_scene_and_its_edits() {
    let home = home();
    let (mut window, path) = Window::on_file(&home);
    let bad = home.path().join("bad.ron");
    fs::write(&bad, "(bodys: [])").unwrap();
    window.add_ball();
    window.open(Source::File(bad));
    assert_eq!(window.answer(Answer::No), []);
    assert!(window.desk.refusal.as_ref().unwrap().error.to_string().contains("bad.ron:1:2"));
    assert_eq!((window.bodies(), window.desk.path(), window.is_unsaved()), (2, Some(&*path), true));
}

#[test]
fn a_failed_save_keeps_the_work_and_stops_the_quit() {
    let home = home();
    let mut window = Window::new(&home);
    window.add_ball();
    window.order(Command::Leave(Departure::Quit));
    window.answer(Answer::Yes);
    assert_eq!(window.answer(Answer::Path(home.path().join("gone/scene.ron"))), []);
    assert!(matches!(window.desk.question(), Some(Question::SaveElsewhere { .. })) && window.is_unsaved());
    window.answer(Answer::Yes);
    assert_eq!(window.answer(Answer::Path(home.path().join("scene.ron"))).last(), Some(&Event::Quit));
}

#[test]
fn a_file_that_changes_reloads_unless_it_is_half_typed() {
    let home = home();
    let (mut window, path) = Window::on_file(&home);
    fs::write(&path, "(bodies: [(), (pos: (3,").unwrap();
    window.wait();
    assert!(window.desk.refusal.is_some() && window.desk.question().is_none());
    assert_eq!((window.bodies(), window.session.is_paused()), (1, false));
    fs::write(&path, "(bodies: [(), (pos: (3, 0))])").unwrap();
    window.wait();
    assert!(window.desk.refusal.is_none() && !window.is_unsaved());
    assert_eq!(window.bodies(), 2);
}

#[test]
fn a_file_that_changes_under_unsaved_edits_is_asked_about() {
    for (answer, bodies, is_unsaved) in [(Answer::Yes, 0, false), (Answer::No, 2, true)] {
        let home = home();
        let (mut window, path) = Window::on_file(&home);
        window.add_ball();
        fs::write(&path, "()").unwrap();
        window.wait();
        window.answer(answer);
        window.wait();
        assert!(window.desk.question().is_none());
        assert_eq!((window.bodies(), window.is_unsaved()), (bodies, is_unsaved));
    }
}

#[test]
fn a_windows_own_save_is_no_change_on_disk() {
    let home = home();
    let (mut window, _) = Window::on_file(&home);
    window.add_ball();
    window.order(Command::Save);
    window.wait();
    assert!(window.session.can_undo(), "the session was replaced");
}

#[test]
fn a_scene_whose_file_is_deleted_counts_as_unsaved() {
    let home = home();
    let (mut window, path) = Window::on_file(&home);
    fs::remove_file(path).unwrap();
    window.wait();
    assert!(window.is_unsaved());
}

#[test]
fn unsaved_work_outlives_any_number_of_crashes() {
    let home = home();
    let (mut window, path) = Window::on_file(&home);
    window.add_ball();
    window.session.step(&[]);
    window.wait();
    drop(window);
    Window::new(&home).answer(Answer::Cancel);
    for _ in 0..2 {
        let mut window = Window::new(&home);
        assert_eq!(window.answer(Answer::State(State::Moment)), [Event::Opened]);
        assert_eq!((window.bodies(), window.session.world().time()), (2, 0.1));
        assert_eq!((window.desk.path(), window.is_unsaved()), (Some(&*path), true));
    }
    Window::new(&home).answer(Answer::No);
    assert!(Window::new(&home).desk.question().is_none());
}

#[test]
fn the_start_of_lost_work_can_be_restored_too() {
    let home = home();
    let (mut window, _) = Window::on_file(&home);
    window.session.step(&[]);
    window.add_ball();
    window.wait();
    drop(window);
    let mut window = Window::new(&home);
    window.answer(Answer::State(State::Start));
    assert_eq!((window.bodies(), window.session.world().time()), (2, 0.0));
}

#[test]
fn two_windows_keep_their_work_apart() {
    let home = home();
    let mut first = Window::new(&home);
    first.add_ball();
    first.wait();
    let mut second = Window::new(&home);
    assert!(second.desk.question().is_none(), "a living window's work is offered");
    second.add_ball();
    second.add_ball();
    second.wait();
    drop((first, second));

    let restored = [(); 2].map(|()| {
        let mut window = Window::new(&home);
        window.answer(Answer::State(State::Moment));
        window
    });
    let mut counts = restored.each_ref().map(Window::bodies);
    counts.sort_unstable();
    assert_eq!(counts, [1, 2]);
}

#[test]
fn an_export_that_fails_asks_for_another_place() {
    let home = home();
    let mut window = Window::new(&home);
    window.order(Command::Export { name: "plot.csv".into(), bytes: b"time\n".to_vec() });
    assert!(matches!(
        window.answer(Answer::Path(home.path().join("gone/plot.csv")))[..],
        [Event::Notice(Notice::ExportFailed(_))]
    ));
    window.answer(Answer::Path(home.path().join("plot.csv")));
    assert_eq!(fs::read(home.path().join("plot.csv")).unwrap(), b"time\n");
}

#[test]
fn a_link_opens_on_the_start_with_its_edits_and_a_damaged_one_changes_nothing() {
    let home = TempDir::new().unwrap();
    let (mut window, _) = Window::on_file(&home);
    window.add_ball();
    window.session.step(&[]);
    let [Event::Link(link)] = &window.order(Command::Share(Wrapping::Link))[..] else { panic!("no link") };
    let packed = link.split_once("#scene=").unwrap().1;

    let mut reader = Window::new(&home);
    assert_eq!(reader.open(Source::Packed(packed.to_owned())), [Event::Opened]);
    assert_eq!((reader.bodies(), reader.session.world().time()), (2, 0.0));
    assert_eq!(reader.open(Source::Packed(packed[1..].to_owned())), []);
    assert!(reader.desk.refusal.is_some() && reader.bodies() == 2);
}
