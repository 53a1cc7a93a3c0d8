//! What is on screen, for tests that play through real input.

use serde_json::{Value, json};

use super::Shell;

impl Shell {
    /// Places are in the window's own units, before zoom.
    pub fn status(&self) -> Value {
        let (focus, zoom) = (&self.cx.gui.focus, self.cx.gui.ctx().zoom_factor());
        let widgets = focus.widgets.iter().map(|widget| (widget.name.as_str(), widget.rect));
        let widgets = widgets.chain(focus.pointer_only.iter().copied()).map(|(name, rect)| {
            (
                name.to_owned(),
                json!([rect.left(), rect.top(), rect.width(), rect.height()].map(|it| it * zoom)),
            )
        });
        let zones = self.cx.input.zones().map(|(name, zone)| {
            (
                name.to_owned(),
                json!([zone.centre.x, zone.centre.y, zone.radius].map(|it| it * zoom)),
            )
        });
        json!({
            "place": self.place.front(self.collection).id,
            "settled": self.travel.is_clear(),
            "language": self.cx.text.language().code(),
            "menu": focus.menu,
            "focus": focus.focused(),
            "widgets": Value::from_iter(widgets),
            "scrolling": Value::from_iter(focus.widgets.iter().filter(|it| it.scrolls).map(|it| it.name.as_str())),
            "zones": Value::from_iter(zones),
            "texts": Value::from_iter(self.cx.gui.placed().iter().map(|placed| placed.words.as_str())),
            "notice": self.cx.notices.current(),
            "replay": self.theatre.as_ref().map(|it| it.status(self.position())),
            "mouse_captured": self.mouse_captured,
            "view": self.view.as_ref().map(|view| view.status()),
        })
    }
}
