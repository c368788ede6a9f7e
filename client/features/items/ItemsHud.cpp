#include "client/features/items/ItemsHud.hpp"

#include "client/features/items/ItemControls.hpp"
#include "client/features/items/ItemsLook.hpp"
#include "client/ui/hud/Minimap.hpp"
#include "client/ui/screens/menus/HelpPanel.hpp"
#include "common/features/pickups/Pickups.hpp"
#include "common/maze/LineOfSight.hpp"
#include "common/text/Direction.hpp"

namespace mazerace::client {
namespace {

constexpr float itemNoticeSeconds = 3;
constexpr float slotHeight = 68;

struct ItemWords {
    const char* name;
    const char* does;
};

/// By kind.
constexpr std::array<ItemWords, 6> itemWords{{{"No item", "Open a blue chest"},
                                              {"Flare", "Lights through the walls"},
                                              {"Gate", "Bars the way behind you"},
                                              {"Snuffer", "Dims the torches near you"},
                                              {"Boots", "A burst of speed"},
                                              {"Opening…", ""}}};

SceneStanding standingAt(std::span<const SceneStanding> standings, Seat seat) {
    const auto found = std::ranges::find(standings, seat, &SceneStanding::seat);
    return found != standings.end() ? *found : SceneStanding{.name = "A rival"};
}

void drawWispSlot(const HudView& view, float seconds) {
    Canvas& canvas = view.canvas;
    const auto keys = view.scene.view.own.read<OwnKeys>();
    std::vector<Canvas::Hint> hints;
    if (view.frame != nullptr) {
        hints = {{keys.labels.steering("Stick"), "Fly"}, {itemKeyOf(keys.labels), "To the next racer"}};
    }
    if (keys.mayWatch) {
        hints.push_back({watchKeyOf(keys.labels), "Watch the race"});
    }
    const Rgba colour = liveryColour(view.scene.self.livery);
    Box box = view.fadeOver({hudMargin, hudMargin, coinsBox(view).width,
                             slotHeight + 27 * real(hints.size()) + (hints.empty() ? 0.0F : 6.0F)});
    canvas.panel(box, colour);
    Box head = cutTop(box, slotHeight, -2);
    const Float2 icon = cutLeft(head, 64, 2).centre();
    canvas.sprite(wispFrame(seconds), icon, 3, colour);
    canvas.sprite(wispFace(seconds), icon, 3);
    canvas.text(view.frame != nullptr ? "You are a wisp" : "A wisp", leftOf(head) - Float2(0, 12), {22, ink::bright});
    canvas.text("Light their way", leftOf(head) + Float2(0, 14), {17, ink::plain});
    drawKeyList(canvas, hints, {box.left + 16, box.top, box.width - 30, box.height - 8});
}

} // namespace

void drawGems(Canvas& canvas, Box box, const mazerace::Stage& stage, std::span<const SceneStanding> standings,
              int ownMaze) {
    const std::vector<Seat> holders = stage.shared.read<items::GemHolders>().seats;
    canvas.panel(box);
    box = shrunk(box, 8, 0);
    const float pitch = box.width / real(holders.size());
    for (int maze = 0; const Seat holder : holders) {
        const Float2 at = cutLeft(box, pitch, 0).centre() - Float2(0, 1);
        if (maze++ == ownMaze) {
            canvas.rectangle({at.x - 14, box.bottom() - 7, 28, 2}, ink::plain);
        }
        if (holder == Event::nobody) {
            canvas.sprite(gemFrame(0), at, 2);
        } else {
            const int livery = standingAt(standings, holder).livery;
            canvas.sprite(takenGemFrame(), at, 2, faded(liveryColour(livery), 0.7F));
            canvas.marker(livery, at - Float2(0, 3), 6);
        }
    }
}

void ItemsHud::advance(const Scene& scene, const std::vector<SceneEvent>& events, float elapsed) {
    ModeHud::advance(scene, events, elapsed);
    const auto pocket = scene.view.own.read<items::Pocket>();
    const items::Kind item =
        pocket.item != items::Kind::None && pocket.readyAt != 0 ? items::Kind::Rolling : pocket.item;
    m_sinceItem = std::exchange(m_item, scene.finished ? items::Kind::None : item) != item ? 0 : m_sinceItem + elapsed;
    m_sinceHit += elapsed;
    m_seconds = std::fmod(m_seconds + elapsed, 3600.0F);
    m_notice.age += elapsed;
    for (const SceneEvent& shown : events) {
        if (shown.event.kind == event::itemHit) {
            noteHit(scene, shown);
        } else if (shown.event.kind == event::gemTaken) {
            noteGem(scene, shown);
        }
    }
    followTeleporters(scene, elapsed);
}

void ItemsHud::noteHit(const Scene& scene, const SceneEvent& shown) {
    const auto hit = items::Hit::of(shown.event);
    const bool gate = hit.item == items::Kind::Gate;
    if (shown.self) {
        const std::string thrower = standingAt(scene.standings, hit.thrower).name;
        m_notice = {thrower + (gate ? " barred your way" : " snuffed your torch"), itemIcon(hit.item), ink::alarm, 0};
        m_sinceHit = 0;
    } else if (hit.thrower == scene.view.seat && m_notice.age == 0 && m_notice.colour == exitColour) {
        m_notice.text += ", " + text::isolated(shown.name); // One snuffer hits a whole pack.
    } else if (hit.thrower == scene.view.seat) {
        m_notice = {(gate ? "You barred " : "You snuffed ") + text::isolated(shown.name), itemIcon(hit.item),
                    exitColour, 0};
    }
}

void ItemsHud::noteGem(const Scene& scene, const SceneEvent& shown) {
    if (shown.self) {
        m_notice = {"The gem is yours. Finish to score it!", gemFrame(0), paler(gemColour, 0.3F), 0};
    } else if (shown.event.amount == scene.view.maze && !scene.finished) {
        m_notice = {shown.name + " took this maze’s gem", takenGemFrame(), ink::plain, 0};
    }
}

void ItemsHud::followTeleporters(const Scene& scene, float elapsed) {
    constexpr int signReach = 7 * tileUnits / 2;
    const View& view = scene.view;
    const int reach = std::min(signReach, view.torchRadius());
    const Thing* nearest = nullptr;
    for (const Thing& thing : view.things) {
        if (thing.kind == kind::teleporter && TeleporterHint::of(thing) && !scene.finished && !scene.travel &&
            within(thing.position, view.position,
                   nearest != nullptr ? length(nearest->position - view.position) : reach) &&
            rayArrives(scene.maze->mask(), pixelOf(view.position), pixelOf(thing.position))) {
            nearest = &thing;
        }
    }
    if (nearest != nullptr && m_sign.opacity == 0) {
        m_sign = {*nearest, view.position.y < nearest->position.y - tileUnits / 2};
    }
    const bool shown = nearest != nullptr && nearest->id == m_sign.teleporter.id;
    m_sign.opacity = approach(m_sign.opacity, shown ? 1 : 0, elapsed / 0.2F);
}

void ItemsHud::draw(const HudView& view) const {
    const Scene& scene = view.scene;
    if (scene.self.flying) {
        drawWispSlot(view, m_seconds);
    } else {
        ModeHud::draw(view);
    }
    if (!items::areOn(scene.view.stage)) {
        return;
    }
    if (!scene.finished) {
        drawSlot(view);
    }
    const Box map = minimapBox(view.canvas);
    drawGems(view.canvas, view.fadeOver({map.left, map.top - 50, map.width, 44}), scene.view.stage, scene.standings,
             scene.view.maze);
    drawSign(view);
    drawNotice(view);
}

void ItemsHud::drawSlot(const HudView& view) const {
    using items::Kind;
    Canvas& canvas = view.canvas;
    const bool ready = m_item != Kind::None && m_item != Kind::Rolling;
    const ItemWords& words = itemWords.at(static_cast<std::size_t>(m_item));
    Box box =
        view.fadeOver({hudMargin, hudMargin + hudPanelHeight + 8, 276, slotHeight}, m_item == Kind::None ? 0.75F : 1);
    canvas.panel(box, m_item == Kind::None ? ink::brass : itemColour);
    const Float2 icon = cutLeft(box, 68, 2).centre();
    if (m_item == Kind::None) {
        canvas.sprite(itemChestFrame(0), icon, 2, {130, 130, 150});
    } else if (ready) {
        const float landing = saturate(m_sinceItem / 0.35F);
        canvas.glow(icon, {38, 34}, faded(itemColour, 0.8F - 0.45F * landing));
        canvas.sprite(itemIcon(m_item), icon - Float2(0, 32 * landing * (1 - landing)), 3);
    } else {
        const auto passing = static_cast<Kind>(1 + floored(m_sinceItem * 12) % 4);
        canvas.sprite(itemIcon(view.renderer.comfort().reducedFlicker ? Kind::Rolling : passing), icon, 3,
                      {190, 200, 230});
    }
    Box title{box.left, box.top + 8, box.width - 12, 28};
    if (ready) {
        drawKeycap(canvas, itemKeyOf(view.scene.view.own.read<OwnKeys>().labels), title, Align::Right, 4, 1);
    }
    canvas.text(words.name, leftOf(title), {22, ready ? ink::bright : ink::faint});
    canvas.name(words.does, {box.left, box.top + 49},
                {16, ready ? ink::plain : ink::faint, Align::Left, box.width - 8});
}

void ItemsHud::drawSign(const HudView& view) const {
    const std::optional<TeleporterHint> beyond = TeleporterHint::of(m_sign.teleporter);
    if (!beyond || m_sign.opacity <= 0) {
        return;
    }
    Canvas& canvas = view.canvas;
    const Float2 size(212, 62);
    const Float2 edge = canvas.toUnits(
        view.renderer.camera().toWindow(real(spotOf(m_sign.teleporter.position)) + Float2(0, m_sign.below ? 14 : -24)));
    Box box = view.fadeOver({edge.x - size.x / 2, edge.y - (m_sign.below ? 0 : size.y), size.x, size.y},
                            m_sign.opacity * view.renderer.presence());
    canvas.panel(box, teleporterColour);
    box = shrunk(box, 8, 6);
    const auto drawLine = [&](Rect icon, const char* text, Rgba colour, bool good) {
        Box line = cutTop(box, 25, 0);
        canvas.sprite(icon, cutLeft(line, 26, 5).centre(), 1.2F, good ? white : ink::faint);
        canvas.text(text, leftOf(line), {17, good ? colour : ink::faint});
    };
    const bool gem = view.scene.view.stage.shared.read<items::GemHolders>().liesIn(beyond->maze);
    drawLine(gem ? gemFrame(0) : takenGemFrame(), gem ? "A gem lies beyond" : "No gem is left there",
             paler(gemColour, 0.3F), gem);
    drawLine(exitFrame(1), beyond->exitIsNear ? "That exit is near" : "That exit is far", exitColour,
             beyond->exitIsNear);
}

void ItemsHud::drawNotice(const HudView& view) const {
    if (m_notice.age > itemNoticeSeconds) {
        return;
    }
    Canvas& canvas = view.canvas;
    const float arrived = smoothStep(0, 0.15F, m_notice.age);
    const float width = std::min(canvas.widthOf(m_notice.text, 24) + 76, canvas.size().x - 400);
    Box box = view.fadeOver({(canvas.size().x - width) / 2, canvas.size().y - 130 + 12 * (1 - arrived), width, 48},
                            arrived * smoothStep(itemNoticeSeconds, itemNoticeSeconds - 0.5F, m_notice.age));
    canvas.panel(box, m_notice.colour);
    canvas.sprite(m_notice.icon, cutLeft(box, 54, 2).centre(), 2);
    canvas.name(m_notice.text, leftOf(box), {24, m_notice.colour, Align::Left, box.width - 12});
}

void ItemsHud::drawSmall(Canvas& canvas, Box plate) const {
    if (m_item != items::Kind::None) {
        const Box box{plate.left, plate.bottom() + 4, 42, 42};
        canvas.panel(box, itemColour);
        canvas.sprite(itemIcon(m_item), box.centre(), 2);
    }
}

Rgba ItemsHud::edgeGlow(const Scene& /*scene*/, const ComfortSettings& comfort) const {
    return faded(dangerColour, comfort.reducedFlicker
                                   ? 0
                                   : 0.25F * smoothStep(0, 0.06F, m_sinceHit) * smoothStep(0.7F, 0, m_sinceHit));
}

} // namespace mazerace::client
