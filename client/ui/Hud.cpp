#include "client/ui/Hud.hpp"

#include "client/render/Livery.hpp"
#include "client/ui/Wording.hpp"

namespace mazerace::client {
namespace {

constexpr float margin = 16;
constexpr float newsSeconds = 5;
constexpr std::size_t feedLines = 4;
constexpr int maxCoinSlots = 10;

const char* goalOf(const Scene& scene) {
    return scene.floor == scene.floorCount ? "chest" : "exit";
}

std::string coinHint(const Scene& scene, int missing) {
    if (missing <= 0) {
        return fmt::format("The {} is open", goalOf(scene));
    }
    return fmt::format("{} more {} the {}", missing, missing == 1 ? "coin opens" : "coins open", goalOf(scene));
}

void drawClock(Canvas& canvas, const Scene& scene) {
    const bool urgent = scene.phase == Scene::Phase::Racing && scene.secondsLeft <= 10 && !scene.finished;
    const float beat = urgent ? scene.secondsLeft - std::floor(scene.secondsLeft) : 0;
    const Box box{canvas.size().x / 2 - 84, margin, 168, 76};
    canvas.panel(box, urgent ? ink::alarm : ink::brass);
    if (urgent) {
        canvas.rectangle({box.left + 3, box.top + 3, box.width - 6, box.height - 6},
                         faded(ink::alarm, 0.3F * beat * beat));
    }
    canvas.text(clockText(scene.secondsLeft), {box.centre().x, box.top + 27},
                {40, urgent ? paler(ink::alarm, 0.5F * beat) : ink::bright, Align::Centre});
    canvas.text(floorText(scene), {box.centre().x, box.top + 58}, {17, ink::plain, Align::Centre, box.width - 12});
}

void drawStanding(Canvas& canvas, const SceneStanding& row, int quota, Box line) {
    const float y = line.centre().y;
    const float opacity = row.away ? 0.4F : 1;
    if (row.self) {
        canvas.rectangle(line, faded(liveryColour(row.livery), 0.14F));
    }
    std::string score = fmt::format("{}/{}", row.coins, quota);
    if (row.finishSeconds) {
        score = raceTimeText(*row.finishSeconds);
    } else if (row.away) {
        score = "away";
    }
    const sf::Color scoreColour = row.finishSeconds || row.coins >= quota ? exitColour : coinColour;
    canvas.text(std::to_string(row.place), {line.left + 16, y}, {17, ink::faint, Align::Centre});
    canvas.marker(row.livery, {line.left + 41, y}, 8, opacity);
    canvas.text(row.self ? "You" : row.name, {line.left + 58, y},
                {20, faded(row.self ? ink::bright : ink::plain, opacity), Align::Left,
                 line.width - 76 - canvas.widthOf(score, 19)});
    canvas.text(score, {line.right() - 9, y}, {19, faded(scoreColour, opacity), Align::Right});
}

void drawStandings(Canvas& canvas, const Scene& scene) {
    constexpr float rowHeight = 29;
    const std::vector<SceneStanding> rows = topAndSelf(scene.standings, 6);
    if (rows.empty()) {
        return;
    }
    const Box box{canvas.size().x - margin - 244, margin, 244, 16 + rowHeight * real(rows.size())};
    canvas.panel(box);
    Box line{box.left + 6, box.top + 8, box.width - 12, rowHeight};
    for (const SceneStanding& row : rows) {
        drawStanding(canvas, row, scene.quota, line);
        line.top += rowHeight;
    }
}

void drawCountdown(Canvas& canvas, const Scene& scene) {
    const Float2 at(canvas.size().x / 2, canvas.size().y * 0.27F);
    if (scene.phase == Scene::Phase::Countdown && scene.secondsToStart > 0) {
        const float left = scene.secondsToStart - std::ceil(scene.secondsToStart) + 1;
        canvas.text(std::to_string(-floored(-scene.secondsToStart)), at - Float2(0, 24 * smoothStep(0.8F, 1, left)),
                    {132, faded(ink::bright, smoothStep(0, 0.25F, left)), Align::Centre, 900, true});
        canvas.text(
            fmt::format("Find {} {}, then the {}", scene.quota, scene.quota == 1 ? "coin" : "coins", goalOf(scene)),
            {at.x, canvas.size().y - 130}, {28, ink::bright, Align::Centre, 900, true});
    } else if (scene.secondsToStart > -0.8F) {
        canvas.text("Go!", at + Float2(0, 40 * scene.secondsToStart),
                    {132, faded(exitColour, smoothStep(-0.8F, -0.3F, scene.secondsToStart)), Align::Centre, 900, true});
    }
}

} // namespace

void Hud::advance(const Scene& scene, const std::vector<Cue>& cues, float elapsed) {
    if (scene.floorSerial != m_floorSerial) {
        *this = {};
        m_floorSerial = scene.floorSerial;
    }
    m_clues.advance(scene, elapsed);
    m_sinceCoin += elapsed;
    m_sinceQuota += elapsed;
    for (News& news : m_feed) {
        news.age += elapsed;
    }
    for (const Cue& cue : cues) {
        report(cue);
    }
    while (m_feed.size() > feedLines || (!m_feed.empty() && m_feed.back().age > newsSeconds)) {
        m_feed.pop_back();
    }
}

void Hud::report(const Cue& cue) {
    const auto tell = [&](const char* deed, sf::Color colour) {
        m_feed.push_front({fmt::format("{} {}", cue.self ? "You" : cue.name, deed), paler(colour, 0.4F)});
    };
    switch (cue.kind) {
    case Cue::Kind::Coin:
        m_sinceCoin = cue.self ? 0 : m_sinceCoin;
        break;
    case Cue::Kind::QuotaMet:
        m_sinceQuota = cue.self ? 0 : m_sinceQuota;
        tell("found enough coins", coinColour);
        break;
    case Cue::Kind::Teleport:
        tell("took a teleporter", teleporterColour);
        break;
    case Cue::Kind::Stun:
        tell("stepped on spikes", ink::alarm);
        break;
    case Cue::Kind::Finish:
        tell("finished", exitColour);
        break;
    }
}

void Hud::draw(Canvas& canvas, const Scene& scene, const World& world, const NetworkView& network) const {
    drawCoins(canvas, scene);
    drawClock(canvas, scene);
    drawStandings(canvas, scene);
    drawMinimap(canvas, scene, world);
    m_clues.draw(canvas, scene, world); // Over the panels, which must not hide a glint.
    drawFeed(canvas);
    canvas.text(fmt::format("{} ms", rounded(network.pingMs)), {margin + 4, canvas.size().y - 26},
                {16, network.pingMs > 200 ? ink::alarm : ink::faint, Align::Left, 200, true});
    drawCountdown(canvas, scene);
    drawBanner(canvas, scene);
}

void Hud::drawCoins(Canvas& canvas, const Scene& scene) const {
    const bool open = scene.coins >= scene.quota;
    const int slots = std::max(scene.quota, scene.coins);
    const float widestHint = canvas.widthOf(coinHint(scene, std::max(scene.quota, 2)), 17);
    const Box box{margin, margin, std::max(widestHint + 34, 26 + 32 * real(slots > maxCoinSlots ? 0 : slots)), 76};
    canvas.panel(box, open ? exitColour : ink::brass);

    const Float2 first(box.left + 29, box.top + 27);
    if (slots > maxCoinSlots) {
        canvas.sprite(coinFrame(0), first, 3);
        canvas.text(fmt::format("{} of {}", scene.coins, scene.quota), first + Float2(24, 0), {28, coinColour});
    }
    for (int slot = 0; slots <= maxCoinSlots && slot < slots; ++slot) {
        const Float2 at = first + Float2(32 * real(slot), 0);
        const float spin = slot == scene.coins - 1 ? saturate(m_sinceCoin / 0.5F) : 0;
        canvas.sprite(coinFrame(spin), at - Float2(0, 24 * spin * (1 - spin)), 3,
                      slot < scene.coins ? sf::Color::White : sf::Color(52, 60, 150));
    }
    canvas.text(coinHint(scene, scene.quota - scene.coins), {box.left + 16, box.top + 58},
                {17, open ? exitColour : ink::plain});
}

void Hud::drawFeed(Canvas& canvas) const {
    float y = canvas.size().y - 54;
    for (const News& news : m_feed) {
        const float arrived = smoothStep(0, 0.2F, news.age);
        const float opacity = arrived * smoothStep(newsSeconds, newsSeconds - 1, news.age);
        canvas.text(news.text, {margin + 4, y}, {18, faded(news.colour, opacity), Align::Left, 620, true});
        y -= 25 * arrived;
    }
}

void Hud::drawBanner(Canvas& canvas, const Scene& scene) const {
    const Box box{canvas.size().x / 2 - 208, 112, 416, 100};
    if (scene.finished) {
        const auto own = std::ranges::find_if(scene.standings, &SceneStanding::self);
        const bool timed = own != scene.standings.end() && own->finishSeconds;
        canvas.panel(box, exitColour);
        canvas.text(timed ? fmt::format("Finished {} in {}", ordinalText(own->place), raceTimeText(*own->finishSeconds))
                          : "Finished",
                    box.centre() - Float2(0, 15), {34, exitColour, Align::Centre, box.width - 20});
        canvas.text(scene.phase == Scene::Phase::Racing ? "Waiting for the others…" : "The floor is over",
                    box.centre() + Float2(0, 24), {20, ink::plain, Align::Centre});
    } else if (m_sinceQuota < 2.4F) {
        const float opacity = smoothStep(0, 0.2F, m_sinceQuota) * smoothStep(2.4F, 1.8F, m_sinceQuota);
        canvas.text(fmt::format("The {} is open!", goalOf(scene)), {box.centre().x, box.top + 16},
                    {40, faded(exitColour, opacity), Align::Centre, 900, true});
    }
}

} // namespace mazerace::client
