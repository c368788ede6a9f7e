#include "client/ui/Hud.hpp"

#include "client/features/combat/CombatLook.hpp"
#include "client/render/Livery.hpp"
#include "client/ui/Minimap.hpp"
#include "client/ui/Wording.hpp"
#include "client/ui/flight/FlightSigns.hpp"
#include "client/ui/widgets/Layout.hpp"

namespace mazerace::client {
namespace {

constexpr float margin = 16;
constexpr float panelHeight = 76;
constexpr float clockWidth = 168;
constexpr float standingHeight = 29;
constexpr std::size_t standingRows = 6;
constexpr int maxCoinSlots = 10;

std::string coinHint(const Scene& scene, int missing) {
    if (missing <= 0) {
        return fmt::format("The {} is open", goalOf(scene));
    }
    return fmt::format("{} more {}{} the {}", missing, scene.traits->coinWord, missing == 1 ? " opens" : "s open",
                       goalOf(scene));
}

Box coinsBox(const Canvas& canvas, const Scene& scene, float room) {
    const int slots = std::max(scene.quota, scene.coins);
    const float widestHint = canvas.widthOf(coinHint(scene, std::max(scene.quota, 2)), 17);
    const float wanted = std::max(widestHint + 34, 26 + 32 * real(slots > maxCoinSlots ? 0 : slots));
    return {margin, margin, std::min(wanted, room), panelHeight};
}

Box standingsBox(const Canvas& canvas, const Scene& scene) {
    const std::size_t rows = std::clamp<std::size_t>(scene.standings.size(), 1, standingRows);
    const float width = scene.quest || scene.haunt ? 292 : 244;
    return {canvas.size().x - margin - width, margin, width, 16 + standingHeight * real(rows)};
}

/// In the middle, unless the coins are in the way.
Box hintBox(const Canvas& canvas, Box coins) {
    const float width = std::min(600.0F, canvas.size().x - coins.right() - 2 * margin);
    return {std::max(coins.right() + margin, (canvas.size().x - width) / 2), margin, width, panelHeight};
}

/// Falls from 1 to 0 in each of the last seconds.
float beatOf(const Scene& scene, const Comfort& comfort) {
    return comfort.reducedFlicker ? 0.5F : scene.secondsLeft - std::floor(scene.secondsLeft);
}

void drawClock(Canvas& canvas, const Scene& scene, Box box, const Comfort& comfort) {
    const bool urgent = isUrgent(scene);
    const float beat = beatOf(scene, comfort);
    canvas.panel(box, urgent ? ink::alarm : ink::brass);
    if (urgent) {
        canvas.rectangle({box.left + 3, box.top + 3, box.width - 6, box.height - 6},
                         faded(ink::alarm, 0.3F * beat * beat));
    }
    canvas.text(clockText(scene.secondsLeft), {box.centre().x, box.top + 27},
                {40, urgent ? paler(ink::alarm, 0.5F * beat) : ink::bright, Align::Centre});
    const bool following =
        (scene.quest || scene.haunt) && !scene.finished &&
        std::ranges::any_of(scene.standings, [](const SceneStanding& row) { return row.finishSeconds.has_value(); });
    canvas.text(following ? "left to follow" : floorText(scene), {box.centre().x, box.top + 58},
                {17, following ? coinColour : ink::plain, Align::Centre, box.width - 12});
}

void drawStanding(Canvas& canvas, const SceneStanding& row, const Scene& scene, Box line) {
    const int quota = scene.quota;
    const float y = line.centre().y;
    const float opacity = row.away ? 0.4F : 1;
    if (row.self) {
        canvas.rectangle(line, faded(liveryColour(row.livery), 0.14F));
    }
    std::string score = quota > 0 ? fmt::format("{}/{}", row.coins, quota) : "";
    if (row.finishSeconds) {
        score = raceTimeText(*row.finishSeconds);
    } else if (row.away) {
        score = "away";
    }
    sf::Color scoreColour = row.finishSeconds || row.coins >= quota ? exitColour : coinColour;
    if (row.lives) {
        drawLives(canvas, *row.lives, rightOf(cutRight(line, 50, 0), 4), 1.25F, opacity);
        score = std::to_string(row.points);
        scoreColour = row.finishSeconds ? exitColour : coinColour;
    } else if (scene.quest && !row.finishSeconds && !row.away) {
        drawPrizePips(canvas, row.coins, rightOf(cutRight(line, prizePipsWidth, 0), 4));
        score = std::to_string(row.points);
        scoreColour = ink::faint;
    } else if (scene.traits->armed() && score.empty()) {
        score = std::to_string(row.coins);
        scoreColour = crystalColour;
        canvas.sprite(itemFrame(kind::crystal, 0), {line.right() - 14, y}, 1.4F);
        line.width -= 17;
    }
    canvas.text(std::to_string(row.place), {line.left + 16, y}, {17, ink::faint, Align::Centre});
    canvas.marker(row.livery, {line.left + 41, y}, 8, opacity);
    canvas.text(row.self ? "You" : row.name, {line.left + 58, y},
                {20, faded(row.self ? ink::bright : ink::plain, opacity), Align::Left,
                 line.width - 76 - canvas.widthOf(score, 19)});
    canvas.text(score, {line.right() - 9, y}, {19, faded(scoreColour, opacity), Align::Right});
}

void drawStandings(Canvas& canvas, const Scene& scene, Box box) {
    canvas.panel(box);
    Box line{box.left + 6, box.top + 8, box.width - 12, standingHeight};
    for (const SceneStanding& row : topAndSelf(scene.standings, standingRows)) {
        drawStanding(canvas, row, scene, line);
        line.top += standingHeight;
    }
}

/// The ping, and the audience if there is one.
void drawFootnotes(Canvas& canvas, const Frame& frame) {
    const Float2 at(margin + 4, canvas.size().y - (frame.scene->fighter ? fightHudHeight + 6 : 26));
    canvas.text(fmt::format("{} ms", rounded(frame.network.pingMs)), at,
                {16, frame.network.pingMs > 200 ? ink::alarm : ink::faint, Align::Left, 200, true});
    std::string audience = frame.lobby.spectators > 0 ? fmt::format("{} watching", frame.lobby.spectators) : "";
    if (!frame.lobby.unratedBecause.empty()) {
        audience += audience.empty() ? "unrated" : " · unrated";
    }
    canvas.text(audience, at + Float2(72, 0), {16, ink::herald, Align::Left, 300, true});
}

} // namespace

void Hud::advance(const Scene& scene, const std::vector<Cue>& cues, float elapsed) {
    if (scene.floorSerial != m_floorSerial) {
        *this = {};
        m_floorSerial = scene.floorSerial;
        m_clues.settle(scene);
    }
    m_clues.advance(scene, elapsed);
    m_notices.advance(*scene.traits, cues, elapsed);
    if (scene.fighter && scene.quest) {
        m_notices.followCards(scene.standings);
        m_flight.advance(scene, cues, m_senses.advance(scene, elapsed), elapsed);
    } else if (scene.fighter) {
        m_fight.advance(scene, cues, m_senses.advance(scene, elapsed), elapsed);
    } else if (scene.haunt) {
        m_haunt.advance(scene, elapsed);
    }
    m_sinceCoin += elapsed;
    m_sinceFlash += elapsed;
    for (const Cue& cue : cues) {
        if (cue.self && cue.kind == Cue::Kind::Coin) {
            m_sinceCoin = 0;
        } else if (cue.self && cue.kind != Cue::Kind::Teleport) {
            m_sinceFlash = 0;
            m_flash = cue.kind == Cue::Kind::Stun ? dangerColour : exitColour;
        }
    }
}

void Hud::handle(const Handling& handling) {
    m_senses.handle(handling);
    if (!handling.objection.empty()) {
        m_fight.object(handling.objection);
    }
}

void Hud::coach(const std::string& hint, float elapsed) {
    m_tutorial = m_tutorial || !hint.empty();
    m_hint.advance(hint, elapsed);
}

sf::Color Hud::edgeGlow(const Scene& scene, const Comfort& comfort) const {
    constexpr float flashSeconds = 0.8F;
    if (const sf::Color hurt = scene.fighter ? m_senses.edgeGlow(scene, comfort) : sf::Color::Transparent; hurt.a > 0) {
        return hurt;
    }
    if (m_sinceFlash < flashSeconds && !comfort.reducedFlicker) {
        return faded(m_flash, 0.3F * smoothStep(0, 0.08F, m_sinceFlash) * (1 - m_sinceFlash / flashSeconds));
    }
    const float beat = beatOf(scene, comfort);
    const float alarm = smoothStep(10, 9.7F, scene.secondsLeft) * (0.1F + 0.2F * beat * smoothStep(1, 0.9F, beat));
    return faded(dangerColour, isUrgent(scene) ? alarm : 0);
}

void Hud::draw(Canvas& canvas, const Scene& scene, const World& world, const Frame& frame) const {
    const Box coins = coinsBox(canvas, scene, (canvas.size().x - clockWidth) / 2 - 2 * margin);
    const Box standings = standingsBox(canvas, scene);
    const Box middle =
        m_tutorial ? hintBox(canvas, coins) : Box{(canvas.size().x - clockWidth) / 2, margin, clockWidth, panelHeight};
    drawModeParts(canvas, scene, world, coins, {m_tutorial ? coins : standings, middle}, frame.lobby.options.enemies);
    if (m_tutorial) {
        m_hint.draw(canvas, middle, scene.self.livery);
    } else {
        canvas.fade(clearanceOf(canvas, middle, scene, world));
        drawClock(canvas, scene, middle, world.comfort());
        canvas.fade(clearanceOf(canvas, standings, scene, world));
        drawStandings(canvas, scene, standings);
        canvas.fade(1);
        drawFootnotes(canvas, frame);
    }
    m_notices.drawFeed(canvas, {standings.right(), standings.bottom()});
    m_notices.draw(canvas, scene, world.comfort());
    if (scene.fighter) {
        m_fight.drawGuardian(canvas);
        m_senses.drawCrosshair(canvas, scene, world);
    }
}

void Hud::drawWatched(Canvas& canvas, const Scene& scene, const World& world, Box plate, bool small) const {
    if (small) {
        constexpr float smaller = 0.75F;
        canvas.magnify(smaller);
        m_clues.draw(canvas, scene, world, std::array{Box{0, 0, plate.right() / smaller, plate.bottom() / smaller}});
        canvas.magnify(1);
        if (scene.fighter) {
            drawGauge(canvas, {plate.left + 2, plate.bottom() + 3, plate.width - 4, 6}, m_senses.health(), heartColour);
        }
        return;
    }
    drawModeParts(canvas, scene, world, coinsBox(canvas, scene, canvas.size().x / 2), {plate, plate},
                  false); // The audience has every card among its objects.
    m_notices.draw(canvas, scene, world.comfort());
}

void Hud::drawModeParts(Canvas& canvas, const Scene& scene, const World& world, Box coins, std::array<Box, 2> others,
                        bool enemies) const {
    if (scene.fighter) {
        m_senses.drawHearing(canvas, scene, world);
    }
    if (scene.fighter && scene.quest) {
        const FlightHud::Layout flight = FlightHud::layOut(canvas);
        m_clues.draw(canvas, scene, world,
                     std::array{minimapBox(canvas), others[0], flight.rack, others[1], flight.instruments});
        m_flight.draw(canvas, scene, world, m_senses, enemies);
    } else if (scene.fighter) {
        const FightHud::Layout fight = FightHud::layOut(canvas);
        m_clues.draw(canvas, scene, world,
                     std::array{minimapBox(canvas), others[0], fight.haul, others[1], fight.vitals, fight.belt});
        m_fight.draw(canvas, scene, world, m_senses);
    } else if (scene.haunt) {
        m_clues.draw(canvas, scene, world, std::array{minimapBox(canvas), others[0], HauntHud::panel, others[1]});
        m_haunt.draw(canvas, scene);
    } else {
        m_clues.draw(canvas, scene, world, std::array{minimapBox(canvas), others[0], coins, others[1]});
        drawCoins(canvas, scene, coins);
    }
    canvas.fade(clearanceOf(canvas, minimapBox(canvas), scene, world));
    drawMinimap(canvas, scene, world);
    canvas.fade(1);
}

void Hud::drawCoins(Canvas& canvas, const Scene& scene, Box box) const {
    const bool open = scene.coins >= scene.quota;
    const int slots = std::max(scene.quota, scene.coins);
    const float pitch = std::min(32.0F, (box.width - 58) / real(std::max(slots - 1, 1)));
    canvas.panel(box, open ? exitColour : ink::brass);

    const Float2 first(box.left + 29, box.top + 27);
    if (slots == 0) {
        canvas.text(fmt::format("No {}s needed", scene.traits->coinWord), {box.left + 16, first.y},
                    {22, ink::bright, Align::Left, box.width - 24});
    }
    if (slots > maxCoinSlots) {
        canvas.sprite(coinFrame(0), first, 3);
        canvas.text(fmt::format("{} of {}", scene.coins, scene.quota), first + Float2(24, 0), {28, coinColour});
    }
    for (int slot = 0; slots <= maxCoinSlots && slot < slots; ++slot) {
        const Float2 at = first + Float2(pitch * real(slot), 0);
        const float spin = slot == scene.coins - 1 ? saturate(m_sinceCoin / 0.5F) : 0;
        canvas.sprite(coinFrame(spin), at - Float2(0, 24 * spin * (1 - spin)), 3,
                      slot < scene.coins ? sf::Color::White : sf::Color(52, 60, 150));
    }
    canvas.text(coinHint(scene, scene.quota - scene.coins), {box.left + 16, box.top + 58},
                {17, open ? exitColour : ink::plain});
}

} // namespace mazerace::client
