#include "client/ui/hud/HudNotices.hpp"

#include "client/look/ModeLook.hpp"
#include "client/look/sprites/SpriteBatch.hpp"
#include "common/text/Direction.hpp"

namespace mazerace::client {
namespace {

constexpr float newsSeconds = 5;
constexpr float headlineSeconds = 2.6F;
constexpr std::size_t feedLines = 4;
constexpr float feedPitch = 25;
constexpr float titleWidth = 400;

/// Between the racer and the minimap's row, where no panel is.
Float2 captionSpot(const Canvas& canvas) {
    return {canvas.size().x / 2, std::min(canvas.size().y * 0.5F + 104, canvas.size().y - 246)};
}

std::vector<std::string> briefingOf(const Canvas& canvas, const Scene& scene) {
    const int quota = scene.view.stage.quota;
    const auto briefing = uiOf(*scene.traits).briefing;
    const std::string coins = quota > 0 ? countText(quota, scene.traits->coinWord) + ", then " : "";
    const std::string text = briefing != nullptr
                                 ? briefing(scene)
                                 : fmt::format("Find {}the {}", coins, exitName(*scene.traits, scene.view));
    const float whole = canvas.widthOf(text, 22);
    return canvas.wrap(text, 22, whole > 330 ? whole / 2 + 50 : 330);
}

std::string titleOf(const Scene& scene) {
    return placeName(*scene.traits, scene.view.stage.floor, scene.view.stage.theme, scene.map);
}

Float2 titleSize(const Canvas& canvas, const Scene& scene) {
    Float2 size(canvas.widthOf(titleOf(scene), 46), 56);
    for (const std::string& line : briefingOf(canvas, scene)) {
        size = {std::max(size.x, canvas.widthOf(line, 22)), size.y + 27};
    }
    return {std::min(size.x, titleWidth) + 32, size.y + 12};
}

void drawFloorTitle(Canvas& canvas, const Scene& scene, Box box) {
    const float opacity = smoothStep(3, 2.5F, scene.secondsToStart) * smoothStep(-0.3F, 0.2F, scene.secondsToStart);
    box.top += 10 * (1 - opacity);
    canvas.name(titleOf(scene), cutTop(box, 56, 0).centre(),
                {46, faded(ink::bright, opacity), Align::Centre, titleWidth, true});
    for (const std::string& line : briefingOf(canvas, scene)) {
        canvas.text(line, cutTop(box, 27, 0).centre(),
                    {22, faded(ink::plain, opacity), Align::Centre, titleWidth, true});
    }
}

/// The place nearest to `middle` that hides no lit floor, no clue and no panel.
Box darkPlace(const HudView& view, Float2 middle, Float2 size) {
    const Camera& camera = view.renderer.camera();
    const Float2 origin = view.canvas.toUnits(camera.toWindow({}));
    const float zoom = view.canvas.toUnits({camera.zoom(), 0}).x;
    const auto lightAt = [&](Float2 point) {
        const Float2 at = (point - origin) / zoom;
        const float lit = view.renderer.lit({at.x, at.y});
        return lit > 0 && view.scene.maze->mask().solid(pixelAt(at)) ? 0.15F * lit : lit;
    };
    return view.occlusion.clearestPlace({middle.x - size.x / 2, middle.y - size.y / 2, size.x, size.y},
                                        shrunk({0, 0, view.canvas.size().x, view.canvas.size().y}, hudMargin, 40),
                                        lightAt);
}

void drawLastSeconds(const HudView& view) {
    const float seconds = view.scene.secondsLeft;
    const float left = seconds - std::floor(seconds);
    const float opacity =
        view.renderer.comfort().reducedFlicker ? 0.7F : smoothStep(1, 0.92F, left) * smoothStep(0.1F, 0.7F, left);
    const Box box = view.fadeOver({view.canvas.size().x / 2 - 30, 112, 60, 56}, opacity);
    view.canvas.text(std::to_string(-floored(-seconds)), box.centre(), {72, ink::alarm, Align::Centre, 200, true});
}

} // namespace

bool isUrgent(const Scene& scene) {
    return scene.phase == Scene::Phase::Racing && scene.secondsLeft <= 10 && !scene.isDone();
}

void drawCountdown(Canvas& canvas, Float2 at, float secondsToStart) {
    if (secondsToStart > 0) {
        const float left = secondsToStart - std::ceil(secondsToStart) + 1;
        canvas.text(std::to_string(-floored(-secondsToStart)), at - Float2(0, 24 * smoothStep(0.8F, 1, left)),
                    {132, faded(ink::bright, smoothStep(0, 0.25F, left) * smoothStep(1, 0.92F, left)), Align::Centre,
                     900, true});
    } else if (secondsToStart > -0.8F) {
        canvas.text("Go!", at + Float2(0, 40 * secondsToStart),
                    {132, faded(exitColour, smoothStep(-0.8F, -0.3F, secondsToStart)), Align::Centre, 900, true});
    }
}

void HudNotices::advance(const ModeTraits& traits, const std::vector<SceneEvent>& events, float elapsed) {
    m_headline.age += elapsed;
    m_sinceFinish += elapsed;
    for (News& news : m_feed) {
        news.age += elapsed;
    }
    for (const SceneEvent& each : events) {
        report(traits, each);
    }
    while (m_feed.size() > feedLines || (!m_feed.empty() && m_feed.back().age > newsSeconds)) {
        m_feed.pop_back();
    }
}

void HudNotices::report(const ModeTraits& traits, const SceneEvent& news) {
    const EventWords words = wordsOf(traits, news.event.kind);
    const Label action = words.newsOf(news.event);
    if (!news.self && !action.text.empty()) {
        m_feed.push_front(
            {fmt::format("{} {}", text::isolated(news.name), action.text), paler(action.colour, 0.4F), 0});
    }
    if (words.kind == event::quotaMet && news.self) {
        m_headline = {"The way out is open!", exitColour, 0};
    } else if (words.kind == event::finished && news.self) {
        m_sinceFinish = 0;
    } else if (words.kind == event::finished && !std::exchange(m_rivalFinished, true)) {
        m_headline = {fmt::format("{} has {}. Hurry!", text::isolated(news.name), action.text), coinColour, 0};
    }
}

void HudNotices::draw(const HudView& view) {
    Canvas& canvas = view.canvas;
    const Scene& scene = view.scene;
    canvas.fade(1);
    if (scene.secondsToStart > -0.8F && (scene.phase == Scene::Phase::Countdown || scene.secondsToStart <= 0)) {
        drawOpening(view);
    }
    if (scene.finished) {
        drawFinish(canvas, scene);
    } else if (m_headline.age < headlineSeconds && uiOf(*scene.traits).headlines) {
        const float arrived = smoothStep(0, 0.2F, m_headline.age);
        const Float2 at = captionSpot(canvas) + Float2(0, 16 * (1 - arrived));
        const float width = canvas.widthOf(m_headline.text, 36);
        view.fadeOver({at.x - width / 2, at.y - 16, width, 32},
                      arrived * smoothStep(headlineSeconds, headlineSeconds - 0.6F, m_headline.age));
        canvas.text(m_headline.text, at, {36, m_headline.colour, Align::Centre, canvas.size().x - 40, true});
    }
    if (isUrgent(scene)) {
        drawLastSeconds(view);
    }
    canvas.fade(1);
}

// The places are settled as the words fade in, by when the first walls and enemies have come.
void HudNotices::drawOpening(const HudView& view) {
    Canvas& canvas = view.canvas;
    if (view.scene.secondsToStart > 2.7F || m_opening.canvasSize != canvas.size()) {
        const Box count = darkPlace(view, {canvas.size().x / 2, canvas.size().y * 0.27F}, {168, 120});
        view.occlusion.cover(count);
        m_opening = {canvas.size(), darkPlace(view, captionSpot(canvas) + Float2(0, 56), titleSize(canvas, view.scene)),
                     count};
    }
    drawFloorTitle(canvas, view.scene, m_opening.title);
    drawCountdown(canvas, m_opening.count.centre(), view.scene.secondsToStart);
}

// A new line shows only once the older ones have moved down for it.
std::vector<HudNotices::FeedLine> HudNotices::feed() const {
    constexpr float slideSeconds = 0.12F;
    std::vector<FeedLine> lines;
    float drop = 0;
    for (const News& news : m_feed) {
        const float opacity =
            smoothStep(slideSeconds, 0.3F, news.age) * smoothStep(newsSeconds, newsSeconds - 1, news.age);
        if (opacity > 0) {
            lines.push_back({{news.text, faded(news.colour, opacity)}, drop});
        }
        drop += feedPitch * smoothStep(0, slideSeconds, news.age);
    }
    return lines;
}

float HudNotices::feedHeight() const {
    return 8 + feedPitch * real(m_feed.size());
}

void HudNotices::drawFeed(Canvas& canvas, Float2 corner, float width) const {
    for (const auto& [label, drop] : feed()) {
        canvas.name(label.text, corner + Float2(-4, 20 + drop), {18, label.colour, Align::Right, width, true});
    }
}

void HudNotices::drawFinish(Canvas& canvas, const Scene& scene) const {
    const View& view = scene.view;
    const bool flies =
        scene.phase == Scene::Phase::Racing && fliesAt(*scene.traits, view.score(), view.stage, view.stage.endsAt);
    const float opacity = smoothStep(0, 0.3F, m_sinceFinish) * (flies ? smoothStep(3, 2.5F, m_sinceFinish) : 1);
    const Box box{captionSpot(canvas).x - 196, captionSpot(canvas).y - 20 + 20 * (1 - opacity), 392, 96};
    const SceneStanding own = scene.ownStanding();
    canvas.panel(box, faded(exitColour, opacity), 0.9F * opacity);
    std::string outcome = capitalised(std::string(wordsOf(*scene.traits, event::finished).did));
    if (const auto banner = uiOf(*scene.traits).finishBanner) {
        outcome = banner(scene);
    } else if (own.finishSeconds) {
        outcome += fmt::format(" {} in {}", ordinalText(own.place), raceTimeText(*own.finishSeconds));
    }
    canvas.text(outcome, box.centre() - Float2(0, 15), {31, faded(exitColour, opacity), Align::Centre, box.width - 16});
    const char* next = flies ? "Now help the others home" : "Waiting for the others…";
    canvas.text(scene.phase == Scene::Phase::Racing ? next : fmt::format("The {} is over", scene.traits->floorWord),
                box.centre() + Float2(0, 23), {20, faded(ink::plain, opacity), Align::Centre});
}

void HintBanner::advance(const std::string& hint, float elapsed) {
    m_textOpacity = approach(m_textOpacity, hint == m_text ? 1 : 0, elapsed / 0.25F);
    m_panelOpacity = approach(m_panelOpacity, hint.empty() ? 0 : 1, elapsed / 0.25F);
    if (m_textOpacity <= 0) {
        m_text = hint;
    }
}

void HintBanner::draw(Canvas& canvas, Box box, int livery) const {
    if (m_panelOpacity <= 0) {
        return;
    }
    canvas.panel(box, faded(coinColour, m_panelOpacity), 0.92F * m_panelOpacity);
    const Float2 guide(box.left + 38, box.centre().y);
    canvas.sprite(racerFrame(livery, {}, false), guide, 2, faded(white, m_panelOpacity));
    canvas.sprite(racerFrame(livery, {}, true), guide, 2, faded(liveryColour(livery), m_panelOpacity));

    // Two lines are broken near the middle, so that no word is left alone on the second.
    const float room = box.width - 88;
    const float whole = canvas.widthOf(m_text, 22);
    const std::vector<std::string> lines =
        canvas.wrap(m_text, 22, whole > room ? std::min(room, whole / 2 + 70) : room);
    float y = box.centre().y - 13.5F * real(lines.size() - 1);
    for (const std::string& line : lines) {
        canvas.text(line, {box.left + 72, y}, {22, faded(ink::bright, m_textOpacity * m_panelOpacity)});
        y += 27;
    }
}

} // namespace mazerace::client
