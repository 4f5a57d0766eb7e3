//! Every colour by name, light and dark, with the fonts and the widgets' style.

use std::sync::Arc;

use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, FontTweak, Margin, Stroke, Style,
    TextStyle, epaint::text::VariationCoords, vec2,
};

use crate::core::{plot::Family, sprout::Color};

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

pub struct Theme {
    pub backdrop: Color32,
    pub panel: Color32,
    pub card: Color32,
    pub hover: Color32,
    pub line: Color32,
    pub text: Color32,
    pub muted: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub selected: Color32,
    pub warning: Color32,
    pub danger: Color32,
    pub danger_card: Color32,
    pub frame: Color32,
    pub frame_edge: Color32,
    pub soil: [Color32; 2],
}

pub const DARK: Theme = Theme {
    backdrop: rgb(0x131a16),
    panel: rgb(0x1c2520),
    card: rgb(0x27322c),
    hover: rgb(0x34423a),
    line: rgb(0x323e37),
    text: rgb(0xe8eee6),
    muted: rgb(0x9aa89f),
    accent: rgb(0x9bd770),
    on_accent: rgb(0x14210f),
    selected: rgb(0x36492d),
    warning: rgb(0xf2bd55),
    danger: rgb(0xf59a90),
    danger_card: rgb(0x3d2824),
    frame: rgb(0x2b221a),
    frame_edge: rgb(0x46382b),
    soil: [rgb(0x372b21), rgb(0x3c3025)],
};

pub const LIGHT: Theme = Theme {
    backdrop: rgb(0xe6ebdd),
    panel: rgb(0xf7f8f1),
    card: rgb(0xe7ecde),
    hover: rgb(0xd7e0ca),
    line: rgb(0xd0d8c5),
    text: rgb(0x1d2a20),
    muted: rgb(0x59685c),
    accent: rgb(0x35772a),
    on_accent: rgb(0xffffff),
    selected: rgb(0xcde5b6),
    warning: rgb(0x945f00),
    danger: rgb(0xb0342b),
    danger_card: rgb(0xf9e0db),
    frame: rgb(0x5b4632),
    frame_edge: rgb(0x7d6448),
    soil: [rgb(0x6b543c), rgb(0x725a41)],
};

// What stands on the soil looks the same in both themes.
pub const VINE: Color32 = rgb(0x5f9e4c);
pub const VINE_EDGE: Color32 = rgb(0x1f3a1d);
pub const LEAF: Color32 = rgb(0x6fb358);
pub const CHALK: Color32 = rgb(0xf4f6ee);
pub const INK: Color32 = rgb(0x11170f);
pub const SLAB: Color32 = rgb(0x4b4a42);
pub const CURSOR: Color32 = rgb(0xb4e88c);
pub const TRAIL: Color32 = rgb(0xf3e2a0);
pub const CAUTION: Color32 = rgb(0xf5b83d);
pub const FAULT: Color32 = rgb(0xf4645c);
pub const HEAT: Color32 = rgb(0xff8a2b);
pub const WILTED: Color32 = rgb(0x8a7350);
pub const PARCHMENT: Color32 = rgb(0xf5eedc);
pub const PLAIN_SPROUT: Color32 = rgb(0xd9ded4);

pub fn sprout(color: Color) -> Color32 {
    [rgb(0xf4645c), rgb(0x3fc78f), rgb(0x5ba4f5), rgb(0xf8cf45)][color as usize]
}

pub fn tile(family: Family) -> Color32 {
    match family {
        Family::Path => VINE,
        Family::Spring => rgb(0x3f7d42),
        Family::Harvest => rgb(0x9a6729),
        Family::Form => rgb(0x4d6c90),
        Family::Colour => rgb(0x865590),
        Family::Filter => rgb(0x9a4742),
        Family::Branch => rgb(0x2c7f7c),
        Family::Logic => rgb(0x9c4d72),
        Family::Time => rgb(0x7e6f37),
        Family::Burrow => rgb(0x5a509e),
        Family::Stone => rgb(0x69746f),
    }
}

pub fn of(ctx: &Context) -> &'static Theme {
    if ctx.theme() == egui::Theme::Dark { &DARK } else { &LIGHT }
}

const STRONG: &str = "strong";

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn strong(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(STRONG.into()))
}

pub fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    for (family, name, weight) in
        [(FontFamily::Proportional, "regular", 420.0), (FontFamily::Name(STRONG.into()), STRONG, 620.0)]
    {
        let tweak = FontTweak { coords: VariationCoords::new([("wght", weight)]), ..FontTweak::default() };
        let font = FontData::from_static(damascene_fonts_inter::INTER_VARIABLE).tweak(tweak);
        fonts.font_data.insert(name.to_owned(), Arc::new(font));
        fonts.families.insert(family, [vec![name.to_owned()], fallbacks.clone()].concat());
    }
    ctx.set_fonts(fonts);
    ctx.style_mut_of(egui::Theme::Dark, |style| DARK.apply_to(style));
    ctx.style_mut_of(egui::Theme::Light, |style| LIGHT.apply_to(style));
}

impl Theme {
    fn apply_to(&self, style: &mut Style) {
        style.text_styles.extend([
            (TextStyle::Small, regular(11.5)),
            (TextStyle::Body, regular(13.5)),
            (TextStyle::Button, regular(13.5)),
            (TextStyle::Heading, strong(18.0)),
        ]);
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.35;
        let spacing = &mut style.spacing;
        spacing.item_spacing = vec2(6.0, 6.0);
        spacing.button_padding = vec2(10.0, 4.0);
        spacing.interact_size = vec2(28.0, 26.0);
        spacing.menu_margin = Margin::same(6);
        spacing.window_margin = Margin::same(18);
        spacing.tooltip_width = 300.0;
        spacing.icon_width = 16.0;
        spacing.combo_height = 400.0;

        let visuals = &mut style.visuals;
        visuals.panel_fill = self.panel;
        visuals.window_fill = self.panel;
        visuals.window_stroke = Stroke::new(1.0, self.line);
        visuals.extreme_bg_color = self.backdrop;
        visuals.faint_bg_color = self.card.gamma_multiply(0.5);
        visuals.weak_text_color = Some(self.muted);
        visuals.hyperlink_color = self.accent;
        visuals.warn_fg_color = self.warning;
        visuals.error_fg_color = self.danger;
        visuals.window_corner_radius = CornerRadius::same(12);
        visuals.menu_corner_radius = CornerRadius::same(8);
        visuals.selection.bg_fill = self.selected;
        visuals.selection.stroke = Stroke::new(1.0, self.accent);
        // A blinking cursor would keep an idle window repainting.
        visuals.text_cursor.blink = false;
        visuals.text_cursor.stroke = Stroke::new(1.5, self.accent);
        let widgets = &mut visuals.widgets;
        for (widget, fill, edge) in [
            (&mut widgets.noninteractive, self.panel, self.line),
            (&mut widgets.inactive, self.card, self.line),
            (&mut widgets.hovered, self.hover, self.hover),
            (&mut widgets.open, self.hover, self.hover),
            (&mut widgets.active, self.hover, self.accent),
        ] {
            widget.bg_fill = fill;
            widget.weak_bg_fill = fill;
            widget.bg_stroke = Stroke::new(1.0, edge);
            widget.fg_stroke = Stroke::new(1.5, self.text);
            widget.corner_radius = CornerRadius::same(6);
            widget.expansion = 0.0;
        }
    }
}
