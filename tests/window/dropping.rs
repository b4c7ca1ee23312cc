//! Drops a file on the window as a file manager does, by X11's XDND.

use std::path::Path;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    ClientMessageEvent, ConnectionExt, EventMask, PropMode, SELECTION_NOTIFY_EVENT, SelectionNotifyEvent,
    WindowClass,
};
use x11rb::wrapper::ConnectionExt as _;

use crate::harness::{Display, Window};

const VERSION: u32 = 5;

impl Window {
    pub fn drop_file(&self, path: &Path) {
        let Display { x11, root, .. } = &self.display;
        let found = String::from_utf8(self.display.run("xdotool", "search --name ^carom$")).unwrap();
        let (source, target): (u32, u32) = (x11.generate_id().unwrap(), found.trim().parse().unwrap());
        let atom = |name: &str| x11.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
        let send = |name: &str, data: [u32; 5]| {
            let message = ClientMessageEvent::new(32, target, atom(name), data);
            x11.send_event(false, target, EventMask::NO_EVENT, message).unwrap().check().unwrap();
        };
        x11.create_window(0, source, *root, 0, 0, 1, 1, 0, WindowClass::INPUT_ONLY, 0, &Default::default())
            .unwrap();
        x11.set_selection_owner(source, atom("XdndSelection"), x11rb::CURRENT_TIME).unwrap();
        send("XdndEnter", [source, VERSION << 24, atom("text/uri-list"), 0, 0]);

        let asked = self.find("the request for the file", |_| match x11.poll_for_event().unwrap()? {
            Event::SelectionRequest(request) => Some(request),
            _ => None,
        });
        let escaped: String = path.to_str().unwrap().bytes().map(|byte| format!("%{byte:02X}")).collect();
        let list = format!("file://{}\r\n", escaped.replace("%2F", "/"));
        x11.change_property8(
            PropMode::REPLACE,
            asked.requestor,
            asked.property,
            asked.target,
            list.as_bytes(),
        )
        .unwrap();
        let answer = SelectionNotifyEvent {
            response_type: SELECTION_NOTIFY_EVENT,
            sequence: 0,
            time: asked.time,
            requestor: asked.requestor,
            selection: asked.selection,
            target: asked.target,
            property: asked.property,
        };
        x11.send_event(false, asked.requestor, EventMask::NO_EVENT, answer).unwrap();
        send("XdndPosition", [source, 0, 600 << 16 | 400, 0, atom("XdndActionCopy")]);
        send("XdndDrop", [source, 0, 0, 0, 0]);
    }
}
