//! Every colour by name, light and dark, with the fonts and the widgets' style.

use std::sync::Arc;

use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, FontTweak, Id, Margin, Stroke,
    Style, TextStyle, epaint::text::VariationCoords, vec2,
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
    pub lawn: Lawn,
}

#[derive(Clone, Copy)]
pub struct Lawn {
    pub grass: Color32,
    pub patch: Color32,
    pub tuft: Color32,
    /// The earth of the path on the map, and its edge.
    pub path: [Color32; 2],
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
    lawn: Lawn {
        grass: rgb(0x27493f),
        patch: rgb(0x234239),
        tuft: rgb(0x3c6b54),
        path: [rgb(0x7a7059), rgb(0x5c5745)],
    },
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
    lawn: Lawn {
        grass: rgb(0xa8d07c),
        patch: rgb(0x9cc872),
        tuft: rgb(0x78ac52),
        path: [rgb(0xeedcab), rgb(0xcdb57e)],
    },
};

/// The light theme as Play wears it.
const DAY: Theme = Theme {
    backdrop: rgb(0xf3ecd9),
    panel: rgb(0xfffaee),
    card: rgb(0xffffff),
    hover: rgb(0xf6efd9),
    line: rgb(0xd9caa5),
    text: INK,
    muted: rgb(0x6f5d4a),
    accent: rgb(0x38812e),
    selected: rgb(0xebf7dc),
    ..LIGHT
};

/// The dark theme as Play wears it.
const DUSK: Theme = Theme {
    backdrop: rgb(0x182430),
    panel: rgb(0x1f2d3b),
    card: rgb(0x2c3d4e),
    hover: rgb(0x394e62),
    line: rgb(0x465b70),
    text: rgb(0xfbf3e0),
    muted: rgb(0xb4c0ca),
    selected: rgb(0x34523f),
    ..DARK
};

// The bed and what stands on it look the same in every theme.
pub const FRAME: Color32 = rgb(0xd59c5b);
pub const FRAME_SHADE: Color32 = rgb(0xb67f45);
pub const FURROW: Color32 = rgb(0x5e4129);
pub const SOIL: [Color32; 2] = [rgb(0x926842), rgb(0x9a6f47)];
pub const PEST_TRAIL: [Color32; 2] = [rgb(0xe3c692), rgb(0xb8935a)];
pub const VINE: Color32 = rgb(0x6cc04a);
pub const VINE_EDGE: Color32 = rgb(0x2f6b2a);
pub const VINE_LIGHT: Color32 = rgb(0xeaffd8);
pub const CHALK: Color32 = rgb(0xfffaee);
pub const INK: Color32 = rgb(0x33261c);
pub const CURSOR: Color32 = rgb(0xffffff);
pub const TRAIL: Color32 = rgb(0xffeb99);
pub const CAUTION: Color32 = rgb(0xf5b83d);
pub const FAULT: Color32 = rgb(0xff7a6e);
pub const ALARM: Color32 = rgb(0xe03a2f);
pub const HEAT: Color32 = rgb(0xff8a2b);
pub const WILTED: Color32 = rgb(0x8a7350);
pub const PLAIN_SPROUT: Color32 = rgb(0xcdbba2);
pub const PETALS: [Color32; 4] = [rgb(0xffffff), rgb(0xffc2d4), rgb(0xe2ccff), rgb(0xffd9a0)];

pub fn sprout(color: Color) -> Color32 {
    [rgb(0xf2645a), rgb(0x3fc48d), rgb(0x5aa7f5), rgb(0xffcf45)][color as usize]
}

pub fn tile(family: Family) -> Color32 {
    match family {
        Family::Path => VINE,
        Family::Spring => rgb(0x3f9fd8),
        Family::Harvest => rgb(0xe6b069),
        Family::Form => rgb(0xa9d3f0),
        Family::Colour => rgb(0xf0cfe8),
        Family::Filter => rgb(0xf7cdbd),
        Family::Branch => rgb(0xb9e2d9),
        Family::Logic => rgb(0xd8d0f5),
        Family::Time => rgb(0xf7e9ae),
        Family::Burrow => rgb(0xb5dd8a),
        Family::Golem => rgb(0xb9b2a6),
        Family::Stone => rgb(0x8b8e94),
    }
}

fn is_dressed_for_play(ctx: &Context) -> bool {
    ctx.data(|data| data.get_temp(Id::unique("dressed for play"))).unwrap_or(false)
}

/// The dark theme and the light one.
fn pair(is_play: bool) -> [&'static Theme; 2] {
    if is_play { [&DUSK, &DAY] } else { [&DARK, &LIGHT] }
}

pub fn of(ctx: &Context) -> &'static Theme {
    let [dark, light] = pair(is_dressed_for_play(ctx));
    if ctx.theme() == egui::Theme::Dark { dark } else { light }
}

/// Gives the window Play's warmer colours and larger controls, or the calm ones of Design and Debug.
pub fn dress(ctx: &Context, is_play: bool) {
    if is_dressed_for_play(ctx) != is_play {
        ctx.data_mut(|data| data.insert_temp(Id::unique("dressed for play"), is_play));
        apply_styles(ctx, is_play);
        // On a system that prefers neither, Play is by day.
        ctx.options_mut(|options| {
            options.fallback_theme = if is_play { egui::Theme::Light } else { egui::Theme::Dark }
        });
    }
}

fn apply_styles(ctx: &Context, is_play: bool) {
    let [dark, light] = pair(is_play);
    ctx.style_mut_of(egui::Theme::Dark, |style| dark.apply_to(style, is_play));
    ctx.style_mut_of(egui::Theme::Light, |style| light.apply_to(style, is_play));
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
    apply_styles(ctx, false);
}

impl Theme {
    fn apply_to(&self, style: &mut Style, is_play: bool) {
        let body = regular(if is_play { 15.0 } else { 13.5 });
        style.text_styles.extend([
            (TextStyle::Small, regular(11.5)),
            (TextStyle::Body, body.clone()),
            (TextStyle::Button, body),
            (TextStyle::Heading, strong(18.0)),
        ]);
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.35;
        let spacing = &mut style.spacing;
        spacing.item_spacing = vec2(6.0, 6.0);
        spacing.button_padding = vec2(10.0, 4.0);
        spacing.interact_size = if is_play { vec2(40.0, 40.0) } else { vec2(28.0, 26.0) };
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
            widget.corner_radius = CornerRadius::same(if is_play { 10 } else { 6 });
            widget.expansion = 0.0;
        }
    }
}
