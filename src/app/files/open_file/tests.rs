use std::fs;

use tempfile::TempDir;

use super::*;
use crate::lab::Edit;
use crate::physics::Body;
use crate::scene::shipped::SHIPPED;
use crate::scene::view::Student;

const DRIFTING: &str = "(bodies: [(vel: (1, 0))], world: (rate: 10))";

/// A window's open file and session, on a clock that the test turns.
struct Window {
    open_file: OpenFile,
    session: Session,
    now: Instant,
}

impl Window {
    fn new(home: &TempDir) -> Self {
        let session = Session::new(blank_scene());
        let mut open_file = OpenFile::new(Folders::at(home.path(), home.path()), &session);
        open_file.offer_backup(None);
        let mut window = Self { open_file, session, now: Instant::now() };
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
        self.open_file.update(&mut self.session, self.now, Duration::MAX)
    }

    /// Long enough for the watch to look twice and for work to be written aside.
    fn wait(&mut self) {
        for _ in 0..2 {
            self.now += 20 * crate::system::storage::WRITE_INTERVAL;
            self.settle();
        }
    }

    fn order(&mut self, command: Command) -> Vec<Event> {
        self.open_file.request(command);
        self.settle()
    }

    fn open(&mut self, source: Source) -> Vec<Event> {
        self.order(Command::Leave(Departure::Open(source)))
    }

    fn answer(&mut self, answer: Answer) -> Vec<Event> {
        assert!(self.open_file.question().is_some(), "nothing was asked");
        self.open_file.answer(answer, &mut self.session);
        self.settle()
    }

    fn add_ball(&mut self) {
        let mut ball = Body::default();
        ball.set_position(glam::DVec2::new(0.0, 3.0 + self.bodies() as f64)).unwrap();
        self.session.apply(Edit::AddBodies(vec![ball])).unwrap();
    }

    /// Ends as in a crash, with that many balls more written aside.
    fn crash_with(mut self, balls: usize) {
        (0..balls).for_each(|_| self.add_ball());
        self.wait();
    }

    fn go_to_students_view(&mut self) {
        let student = Student { active: true, ..self.session.view().student.clone() };
        self.session.apply(Edit::Student(student)).unwrap();
    }

    fn bodies(&self) -> usize {
        self.session.world().bodies().len()
    }

    fn is_unsaved(&self) -> bool {
        self.open_file.is_unsaved(&self.session)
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
    assert!(window.session.is_paused() && window.open_file.path().is_none());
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
    assert!(Window::new(&home).open_file.question().is_none(), "saved work is offered back");
}

#[test]
fn a_save_after_a_run_asks_nothing_and_writes_all_that_the_session_holds() {
    let home = home();
    let (mut window, path) = Window::on_file(&home);
    window.session.step(&[]);
    window.add_ball();
    assert_eq!(window.order(Command::Save), [Event::Notice(Notice::Saved("scene.ron".into()))]);
    assert_eq!(summary(&path), (0.1, 2));
    assert_eq!(fs::read_to_string(path).unwrap(), window.session.snapshot().to_text());
}

#[test]
fn a_teacher_saves_a_hand_out_even_after_a_crash_and_keeps_a_whole_copy() {
    let home = home();
    let (mut window, path) = Window::on_file(&home);
    window.session.step(&[]);
    window.go_to_students_view();
    window.crash_with(0);
    let mut window = Window::new(&home);
    window.answer(Answer::Yes);
    window.order(Command::Save);
    assert_eq!(fs::read_to_string(&path).unwrap(), window.session.hand_out().to_text());
    window.order(Command::Save);
    drop(window);

    let window = Window::new(&home);
    let [spare] = &window.open_file.backups()[..] else { panic!("{:?}", window.open_file.backups()) };
    assert_eq!(summary(&spare.file()), (0.1, 1));
    assert!(window.open_file.question().is_none(), "a spare copy is pressed on the user");
}

#[test]
fn a_student_saves_and_shares_their_own_work() {
    let home = home();
    let (mut teacher, path) = Window::on_file(&home);
    teacher.go_to_students_view();
    teacher.order(Command::Save);
    let mut student = Window::new(&home);
    student.open(Source::File(path.clone()));
    student.session.step(&[]);
    student.order(Command::Save);
    assert_eq!(summary(&path), (0.1, 1));
    let [Event::Link(link)] = &student.order(Command::Share(Wrapping::Link))[..] else { panic!("no link") };
    teacher.open(Source::Packed(link.split_once("#scene=").unwrap().1.to_owned()));
    assert_eq!(teacher.session.world().time(), 0.1);
}

#[test]
fn no_hand_out_replaces_a_students_results() {
    let text = r#"(bodies: [()], view: (prediction: (measure: "bodies[0].x"), student: (active: true)))"#;
    for case in ["saved", "reopened", "crashed", "teacher"] {
        let home = home();
        let [path, clean] = ["work.ron", "clean.ron"].map(|name| home.path().join(name));
        let has_results = |path: &Path| Scene::load(path).unwrap().results.any();
        let go_to_full_view = |window: &mut Window| {
            window.session.apply(Edit::Student(Student::default())).unwrap();
            window.settle();
        };
        fs::write(&path, text).unwrap();
        let mut window = Window::new(&home);
        window.open(Source::File(path.clone()));
        if case == "teacher" {
            go_to_full_view(&mut window);
        }
        window.session.set_guess(Some(1.0));
        window.order(Command::Save);
        if case == "reopened" {
            window = Window::new(&home);
            window.open(Source::File(path.clone()));
        }
        go_to_full_view(&mut window);
        if case == "crashed" {
            window.crash_with(0);
            window = Window::new(&home);
            window.answer(Answer::Yes);
        }
        window.go_to_students_view();
        for _ in 0..2 {
            window.order(Command::Save);
            assert_eq!(has_results(&path), case != "teacher", "{case}");
        }
        window.order(Command::SaveAs);
        window.answer(Answer::Path(clean.clone()));
        assert!(!has_results(&clean), "{case}");
    }
}

#[test]
fn a_link_to_a_hand_out_opens_at_its_start_in_the_students_view_wherever_it_was_copied() {
    let home = home();
    let mut teacher = Window::new(&home);
    let text = r#"(bodies: [(vel: (1, 0))], view: (student: (hidden: ["bodies[0].mass"])))"#;
    teacher.session = Session::new(text.parse().unwrap());
    teacher.session.step(&[]);
    let [Event::Link(link)] = &teacher.order(Command::Share(Wrapping::Link))[..] else { panic!("no link") };
    let mut reader = Window::new(&home);
    reader.open(Source::Packed(link.split_once("#scene=").unwrap().1.to_owned()));
    assert!(reader.session.secrets().any());
    assert_eq!(reader.session.world().time(), 0.0);
}

#[test]
fn a_shipped_scene_is_saved_to_a_file_of_the_users_as_it_is_on_the_screen() {
    let home = home();
    let (mut window, path) = (Window::new(&home), home.path().join("mine.ron"));
    window.open(Source::Shipped(&SHIPPED[1]));
    window.session.step(&[]);
    window.order(Command::Save);
    window.answer(Answer::Path(path.clone()));
    assert_eq!(summary(&path), (1.0 / 120.0, window.bodies()));
    assert_eq!(Window::new(&home).open_file.preferences.get().recent, [path]);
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
    assert!(window.open_file.refusal.as_ref().unwrap().error.to_string().contains("bad.ron:1:2"));
    assert_eq!((window.bodies(), window.open_file.path(), window.is_unsaved()), (2, Some(&*path), true));
}

#[test]
fn a_failed_save_keeps_the_work_and_stops_the_quit() {
    let home = home();
    let mut window = Window::new(&home);
    window.add_ball();
    window.order(Command::Leave(Departure::Quit));
    window.answer(Answer::Yes);
    assert_eq!(window.answer(Answer::Path(home.path().join("gone/scene.ron"))), []);
    assert!(
        matches!(window.open_file.question(), Some(Question::SaveElsewhere { .. })) && window.is_unsaved()
    );
    window.answer(Answer::Yes);
    assert_eq!(window.answer(Answer::Path(home.path().join("scene.ron"))).last(), Some(&Event::Quit));
}

#[test]
fn a_file_that_changes_reloads_unless_it_is_half_typed() {
    let home = home();
    let (mut window, path) = Window::on_file(&home);
    fs::write(&path, "(bodies: [(), (pos: (3,").unwrap();
    window.wait();
    assert!(window.open_file.refusal.is_some() && window.open_file.question().is_none());
    assert_eq!((window.bodies(), window.session.is_paused()), (1, false));
    fs::write(&path, "(bodies: [(), (pos: (3, 0))])").unwrap();
    window.wait();
    assert!(window.open_file.refusal.is_none() && !window.is_unsaved());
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
        assert!(window.open_file.question().is_none());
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
        assert_eq!(window.answer(Answer::Yes), [Event::Opened]);
        assert_eq!((window.bodies(), window.session.world().time()), (2, 0.1));
        assert_eq!((window.open_file.path(), window.is_unsaved()), (Some(&*path), true));
    }
    Window::new(&home).answer(Answer::No);
    assert!(Window::new(&home).open_file.question().is_none());
}

#[test]
fn work_that_was_put_off_can_be_restored_in_the_same_window_once_its_edits_are_asked_about() {
    let home = home();
    Window::new(&home).crash_with(2);
    let mut window = Window::new(&home);
    assert_eq!(window.answer(Answer::Cancel), [Event::Notice(Notice::WorkIsKept)]);
    window.add_ball();
    window.wait();
    let [backup] = &window.open_file.backups()[..] else { panic!("{:?}", window.open_file.backups()) };
    window.order(Command::Offer(backup.clone()));
    window.answer(Answer::Yes);
    assert!(matches!(window.open_file.question(), Some(Question::SaveEdits { .. })));
    window.answer(Answer::No);
    assert_eq!((window.bodies(), window.open_file.backups()), (2, vec![]));
}

#[test]
fn two_windows_that_start_together_can_each_restore_one_scene() {
    let home = home();
    let lost = [Window::new(&home), Window::new(&home)];
    lost.into_iter().zip(1..).for_each(|(window, balls)| window.crash_with(balls));
    let (mut first, mut second) = (Window::new(&home), Window::new(&home));
    first.answer(Answer::Yes);
    second.answer(Answer::Cancel);
    let [other] = &second.open_file.backups()[..] else { panic!("{:?}", second.open_file.backups()) };
    second.open(Source::Backup(other.clone()));
    assert_eq!(first.bodies() + second.bodies(), 3);
}

#[test]
fn an_offer_gives_way_to_a_scene_that_comes_from_outside() {
    let home = home();
    Window::new(&home).crash_with(1);
    let mut window = Window::new(&home);
    window.open_file.open_instead_of_asking(Source::Shipped(&SHIPPED[1]));
    assert_eq!(window.settle(), [Event::Notice(Notice::WorkIsKept), Event::Opened]);
    assert!(window.open_file.question().is_none() && window.open_file.backups().len() == 1);
}

#[test]
fn a_window_that_opens_on_a_file_is_offered_only_the_edits_to_that() {
    let home = home();
    let (window, path) = Window::on_file(&home);
    window.crash_with(1);
    for (file, is_offered) in [(home.path().join("other.ron"), false), (path, true)] {
        let mut window = Window::new(&home);
        window.answer(Answer::Cancel);
        window.open_file.offer_backup(Some(&file));
        window.settle();
        assert_eq!(window.open_file.question().is_some(), is_offered);
    }
}

#[test]
fn two_windows_keep_their_work_apart() {
    let home = home();
    let mut first = Window::new(&home);
    first.add_ball();
    first.wait();
    let mut second = Window::new(&home);
    assert!(second.open_file.question().is_none(), "a living window's work is offered");
    second.add_ball();
    second.add_ball();
    second.wait();
    drop((first, second));

    let restored = [(); 2].map(|()| {
        let mut window = Window::new(&home);
        window.answer(Answer::Yes);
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
fn a_link_holds_this_moment_with_its_edits_and_a_damaged_one_changes_nothing() {
    let home = TempDir::new().unwrap();
    let (mut window, _) = Window::on_file(&home);
    window.add_ball();
    window.session.step(&[]);
    let [Event::Link(link)] = &window.order(Command::Share(Wrapping::Link))[..] else { panic!("no link") };
    let packed = link.split_once("#scene=").unwrap().1;

    let mut reader = Window::new(&home);
    assert_eq!(reader.open(Source::Packed(packed.to_owned())), [Event::Opened]);
    assert_eq!((reader.bodies(), reader.session.world().time()), (2, 0.1));
    assert_eq!(reader.open(Source::Packed(packed[1..].to_owned())), []);
    assert!(reader.open_file.refusal.is_some() && reader.bodies() == 2);
}
