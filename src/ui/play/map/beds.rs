//! What stands at the stops of the map's path: a bed with the player's own garden, or a chapter's signpost.

use std::sync::Arc;

use egui::{Align, Align2, Color32, Id, Pos2, Rect, Response, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, vec2};

use crate::{
    app::{Action, Chapter, Lock, PlayAction},
    board::{self, Flowers, Icon, MiniGarden, Sprite, dice_at, theme},
    core::{document::Variant, garden::Garden, level::Level, progress::carried_over},
    store::pack::PackLevel,
    tr,
    ui::{
        PaneContext,
        play::parts::{self, FINGER, Look},
        widgets,
    },
};

/// The room for the bed of a level with three stars. With fewer it is smaller.
const BED: Vec2 = vec2(200.0, 132.0);
const LABEL: Vec2 = vec2(176.0, 46.0);

fn icon(ui: &Ui, icon: Icon, centre: Pos2, size: f32, tint: Color32) {
    board::paint(
        ui.painter(),
        Sprite::Icon(icon),
        Rect::from_center_size(centre, Vec2::splat(size)),
        Default::default(),
        tint,
    );
}

/// Paints lines of text that are centred on `centre`.
fn centred(ui: &Ui, words: String, font: egui::FontId, centre: Pos2, width: f32, rows: usize, color: Color32) {
    let mut job = egui::text::LayoutJob::simple(words, font, color, width);
    job.halign = Align::Center;
    job.wrap.max_rows = rows;
    let galley = ui.painter().layout_job(job);
    ui.painter().galley(centre - vec2(0.0, galley.size().y / 2.0), galley, color);
}

pub fn signpost(ui: &mut Ui, cx: &PaneContext<'_>, chapter: &Chapter, at: Pos2) {
    let plank = Rect::from_center_size(at - vec2(0.0, 22.0), vec2(188.0, 84.0));
    if !ui.is_rect_visible(plank.expand(60.0)) {
        return;
    }
    let response = ui.interact(plank, Id::unique(("signpost", chapter.levels.start, &chapter.title)), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &chapter.title));
    let edge = (2.5, theme::INK);
    for x in [-60.0, 60.0] {
        let post = Rect::from_center_size(plank.center() + vec2(x, 16.0), vec2(14.0, 134.0));
        ui.painter().rect(post, 5, theme::FRAME_SHADE, edge, StrokeKind::Inside);
    }
    ui.painter().rect(plank, 10, theme::FRAME.lerp_to_gamma(theme::CHALK, 0.35), edge, StrokeKind::Inside);
    centred(ui, chapter.title.replace(" · ", "\n"), theme::strong(17.0), plank.center(), 170.0, 3, theme::INK);
    if chapter.stars_lacking > 0 {
        let tag = Rect::from_center_size(plank.center_bottom() + vec2(0.0, 22.0), vec2(176.0, 40.0));
        ui.painter().rect(tag, 10, cx.theme.panel, (1.0, cx.theme.line), StrokeKind::Inside);
        icon(ui, Icon::LOCK, tag.left_center() + vec2(18.0, 0.0), 20.0, cx.theme.text);
        let words = tr!("map-locked", stars = chapter.stars_lacking);
        centred(ui, words, theme::regular(13.0), tag.center() + vec2(12.0, 0.0), 140.0, 2, cx.theme.text);
    }
}

/// The thumbnail of a level with a player's `additions`. It is made again only when one of the two changes.
fn thumbnail(ui: &Ui, level: &Arc<Level>, additions: Option<&Garden>) -> Arc<MiniGarden> {
    type Known = Arc<(Arc<Level>, Option<Garden>, Arc<MiniGarden>)>;
    let id = Id::unique(("preview", &level.id));
    let known = ui.data(|data| data.get_temp::<Known>(id));
    if let Some(known) = known.filter(|known| Arc::ptr_eq(&known.0, level) && known.1.as_ref() == additions) {
        return known.2.clone();
    }
    let whole = additions.map_or_else(|| level.fixed.clone(), |own| level.fixed.overlaid(&carried_over(own, level)));
    let thumbnail = Arc::new(MiniGarden::at_rest(&whole));
    ui.data_mut(|data| data.insert_temp::<Known>(id, Arc::new((level.clone(), additions.cloned(), thumbnail.clone()))));
    thumbnail
}

/// Paints a level as a player first sees it.
pub fn preview(ui: &Ui, level: &Arc<Level>, rect: Rect) {
    thumbnail(ui, level, None).paint_small(ui.painter(), rect, 0);
}

pub fn bed(ui: &mut Ui, cx: &PaneContext<'_>, index: usize, lock: Option<Lock>, is_next: bool, at: Pos2) {
    let level = &cx.app.game.pack.levels[index];
    let text = cx.app.game.text(&level.plain);
    let whole = Rect::from_center_size(at + vec2(0.0, 6.0), vec2(BED.x, BED.y + LABEL.y));
    let response = ui.interact(whole, Id::unique(("bed", index)), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_next, text.name()));
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if !ui.is_rect_visible(whole.expand(40.0)) {
        return;
    }
    let record = cx.app.game.record_of(&level.plain);
    let stars = record.map_or(0, |record| record.stars);
    let own = record.and_then(|record| record.fewest.as_ref().map(|best| &best.additions).or(record.garden.as_ref()));
    let thumbnail = thumbnail(ui, &level.plain, own);
    let room = BED * if lock.is_some() { 0.66 } else { [0.8, 0.88, 0.94, 1.0][usize::from(stars.min(3))] };
    let size = thumbnail.size_in(room);
    let label = Rect::from_center_size(at + vec2(0.0, size.y / 2.0 + 8.0), LABEL);
    let picture = Rect::from_center_size(at - vec2(0.0, 14.0), size);
    thumbnail.paint_small(ui.painter(), Rect::from_center_size(picture.center(), room), stars);
    flowers_around(ui, picture, index, stars);

    let face = parts::paint_button(ui, &response, label, Look::chosen_if(is_next));
    if let Some(lock) = lock {
        ui.painter().rect_filled(picture, 6, cx.theme.lawn.grass.gamma_multiply(0.55));
        ui.painter().circle_filled(picture.center(), 20.0, cx.theme.panel);
        icon(ui, Icon::LOCK, picture.center(), 24.0, cx.theme.text);
        centred(ui, text.name(), theme::regular(13.5), face.center(), LABEL.x - 12.0, 2, cx.theme.muted);
        return say_why_locked(cx, &response, lock, picture.center());
    }
    centred(ui, text.name(), theme::strong(13.5), face.center() - vec2(0.0, 9.0), LABEL.x - 10.0, 1, cx.theme.text);
    widgets::stars(ui, face.center() + vec2(-26.0, 9.0), 16.0, stars);
    if record.is_some_and(|record| record.won_unaided) {
        icon(ui, Icon::ACORN, face.center() + vec2(42.0, 9.0), 18.0, Color32::WHITE);
    }
    if is_next {
        icon(ui, Icon::OWL, picture.left_top() + vec2(8.0, -12.0), 52.0, Color32::WHITE);
    }
    thorny(ui, cx, index, level, picture.right_top());
    if response.on_hover_text(text.brief()).on_hover_cursor(egui::CursorIcon::PointingHand).clicked() {
        cx.act(Action::Play(PlayAction::Start(index, Variant::Plain)));
    }
}

fn flowers_around(ui: &Ui, bed: Rect, index: usize, stars: u8) {
    let mut dice = dice_at(index as i32, -2);
    let mut flowers = Flowers::new(22.0);
    for nth in 0..4 * stars {
        let side = if nth % 2 == 0 { -1.0 } else { 1.0 };
        let offset = vec2(side * (bed.width() / 2.0 + 2.0 + 12.0 * dice.f32()), (dice.f32() - 0.5) * bed.height());
        flowers.add(bed.center() + offset, 14.0 + 8.0 * dice.f32(), &mut dice);
    }
    flowers.paint(ui.painter());
}

/// Says why something is locked while the pointer is on it, and after a tap until the next one.
fn say_why(cx: &PaneContext<'_>, response: &Response, why: String, at: Pos2) {
    let id = response.id.with("is tapped");
    let was_tapped = response.ctx.data(|data| data.get_temp(id)).unwrap_or(false);
    let is_tapped = response.clicked() || (was_tapped && !response.clicked_elsewhere());
    response.ctx.data_mut(|data| data.insert_temp(id, is_tapped));
    if is_tapped || response.hovered() || response.has_focus() {
        let area = egui::Area::new(response.id.with("why")).pivot(Align2::CENTER_BOTTOM).interactable(false);
        area.fixed_pos(at - vec2(0.0, 26.0)).show(&response.ctx, |ui| {
            parts::card(cx).show(ui, |ui| {
                ui.set_max_width(230.0);
                ui.label(why);
            });
        });
    }
}

fn say_why_locked(cx: &PaneContext<'_>, response: &Response, lock: Lock, at: Pos2) {
    let why = match lock {
        Lock::Stars(stars) => tr!("map-lock-stars", stars = stars),
        Lock::Wins(wins) => tr!("map-lock-wins", wins = wins),
    };
    say_why(cx, response, why, at);
}

/// Shows the button for a level's thorny variant: a thorn, which becomes a laurel once the variant is won.
fn thorny(ui: &mut Ui, cx: &PaneContext<'_>, index: usize, level: &PackLevel, centre: Pos2) {
    let Some(variant) = &level.thorny else { return };
    let is_open = cx.app.game.is_thorny_open(level, &cx.app.prefs.settings);
    let response =
        ui.interact(Rect::from_center_size(centre, Vec2::splat(FINGER)), Id::unique(("thorny", index)), Sense::click());
    let name = tr!("map-thorny", level = cx.app.game.text(&level.plain).name());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
    let edge = if response.hovered() || response.has_focus() { cx.theme.accent } else { theme::CHALK };
    let strength = if is_open { 1.0 } else { 0.55 };
    ui.painter().circle(centre, 18.0, theme::INK.gamma_multiply(strength), (2.0, edge));
    let shown = if cx.app.game.stars_of(variant) > 0 { Icon::LAUREL } else { Icon::THORN };
    icon(ui, shown, centre, 26.0, Color32::WHITE.gamma_multiply(strength));
    let words = ui.painter().layout_no_wrap(tr!("map-thorny.tag"), theme::strong(12.0), theme::CHALK);
    let tag = Rect::from_center_size(centre + vec2(0.0, 23.0), words.size());
    ui.painter().rect_filled(tag.expand2(vec2(6.0, 1.0)), 8, theme::INK.gamma_multiply(strength.max(0.75)));
    ui.painter().galley(tag.min, words, theme::CHALK);
    if !is_open {
        say_why(cx, &response, tr!("map-thorny.locked"), centre);
    } else if response.on_hover_text(name).clicked() {
        cx.act(Action::Play(PlayAction::Start(index, Variant::Thorny)));
    }
}
