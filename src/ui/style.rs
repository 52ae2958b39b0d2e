//! The style sheet, and the font size that makes everything in it grow with the window.

use std::cell::Cell;

use crate::board::colors;

pub struct Style {
    font_rule: gtk::CssProvider,
    font_pixels: Cell<i32>,
}

impl Style {
    pub fn install(display: &gtk::gdk::Display) -> Style {
        let sheet = gtk::CssProvider::new();
        let font_rule = gtk::CssProvider::new();
        let named = [
            ("ground", colors::GROUND),
            ("lettering", colors::LETTERING),
            ("outline", colors::OUTLINE),
            ("gold", colors::GOLD),
            ("light_square", colors::LIGHT_SQUARE),
            ("light_selected", colors::LIGHT_SELECTED),
            ("frame", colors::FRAME),
            ("red_ink", colors::RED),
            ("blue_ink", colors::BLUE),
            ("yellow_ink", colors::YELLOW),
        ];
        let definitions = named.map(|(name, color)| format!("@define-color {name} {color};"));
        sheet.load_from_data(&(definitions.concat() + include_str!("style.css")));
        for provider in [&sheet, &font_rule] {
            gtk::style_context_add_provider_for_display(display, provider, gtk::STYLE_PROVIDER_PRIORITY_APPLICATION);
        }
        Style { font_rule, font_pixels: Cell::new(0) }
    }

    pub fn set_scale(&self, scale: f64) {
        let pixels = (16.0 * scale) as i32;
        if self.font_pixels.replace(pixels) != pixels {
            self.font_rule.load_from_data(&format!(".stage, .dialog {{ font-size: {pixels}px; }}"));
        }
    }
}
