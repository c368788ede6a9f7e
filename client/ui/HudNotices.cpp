#include "client/ui/HudNotices.hpp"

#include "client/render/ModeLook.hpp"
#include "client/render/Sprites.hpp"
#include "client/ui/ModeUi.hpp"

namespace mazerace::client {
namespace {

constexpr float newsSeconds = 5;
constexpr float headlineSeconds = 2.6F;
constexpr std::size_t feedLines = 4;

/// Between the racer and the minimap's row, where no panel is.
Float2 captionSpot(const Canvas& canvas) {
    return {canvas.size().x / 2, std::min(canvas.size().y * 0.5F + 104, canvas.size().y - 246)};
}

std::string briefingOf(const Scene& scene) {
    if (const auto briefing = uiOf(*scene.traits).briefing) {
        return briefing(scene);
    }
    return fmt::format(
        "Find {}the {}",
        scene.view.stage.quota > 0 ? countText(scene.view.stage.quota, scene.traits->coinWord) + ", then " : "",
        exitName(*scene.traits, scene.view));
}

void drawFloorTitle(Canvas& canvas, const Scene& scene) {
    const float opacity = smoothStep(3, 2.5F, scene.secondsToStart) * smoothStep(-0.3F, 0.2F, scene.secondsToStart);
    if (opacity <= 0) {
        return;
    }
    const Float2 at = captionSpot(canvas) + Float2(0, 10 * (1 - opacity));
    if (!hasOneFloor(*scene.traits)) {
        canvas.text(floorText(scene), at, {21, faded(coinColour, opacity), Align::Centre, 400, true});
    }
    canvas.text(placeName(*scene.traits, scene.view.stage.floor, scene.view.stage.theme, scene.map), at + Float2(0, 40),
                {46, faded(ink::bright, opacity), Align::Centre, canvas.size().x - 40, true});
    canvas.text(briefingOf(scene), at + Float2(0, 84), {23, faded(ink::plain, opacity), Align::Centre, 600, true});
}

void drawLastSeconds(Canvas& canvas, const Scene& scene, const Comfort& comfort) {
    const float left = scene.secondsLeft - std::floor(scene.secondsLeft);
    const float opacity = comfort.reducedFlicker ? 0.7F : smoothStep(1, 0.92F, left) * smoothStep(0.1F, 0.7F, left);
    canvas.text(std::to_string(-floored(-scene.secondsLeft)), {canvas.size().x / 2, 140},
                {72, faded(ink::alarm, opacity), Align::Centre, 200, true});
}

} // namespace

bool isUrgent(const Scene& scene) {
    return scene.phase == Scene::Phase::Racing && scene.secondsLeft <= 10 && !scene.isDone();
}

void drawCountdown(Canvas& canvas, float secondsToStart) {
    const Float2 at(canvas.size().x / 2, canvas.size().y * 0.27F);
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
    const Label deed = words.news != nullptr ? words.news(news.event) : Label{std::string(words.did), words.colour};
    if (!news.self && !deed.text.empty()) {
        m_feed.push_front({fmt::format("{} {}", news.name, deed.text), paler(deed.colour, 0.4F), 0});
    }
    if (words.kind == event::quotaMet && news.self) {
        m_headline = {"The way out is open!", exitColour, 0};
    } else if (words.kind == event::finished && news.self) {
        m_sinceFinish = 0;
    } else if (words.kind == event::finished && !std::exchange(m_rivalFinished, true)) {
        m_headline = {fmt::format("{} has {}. Hurry!", news.name, deed.text), coinColour, 0};
    }
}

void HudNotices::draw(Canvas& canvas, const Scene& scene, const Comfort& comfort) const {
    drawFloorTitle(canvas, scene);
    if (scene.phase == Scene::Phase::Countdown || scene.secondsToStart <= 0) {
        drawCountdown(canvas, scene.secondsToStart);
    }
    if (isUrgent(scene)) {
        drawLastSeconds(canvas, scene, comfort);
    }
    if (scene.finished) {
        drawFinish(canvas, scene);
    } else if (m_headline.age < headlineSeconds && uiOf(*scene.traits).headlines) {
        const float arrived = smoothStep(0, 0.2F, m_headline.age);
        const float opacity = arrived * smoothStep(headlineSeconds, headlineSeconds - 0.6F, m_headline.age);
        canvas.text(m_headline.text, captionSpot(canvas) + Float2(0, 16 * (1 - arrived)),
                    {36, faded(m_headline.colour, opacity), Align::Centre, canvas.size().x - 40, true});
    }
}

void HudNotices::drawFeed(Canvas& canvas, Float2 corner, float width) const {
    float y = corner.y + 20;
    for (const News& news : m_feed) {
        const float arrived = smoothStep(0, 0.2F, news.age);
        const float opacity = arrived * smoothStep(newsSeconds, newsSeconds - 1, news.age);
        canvas.text(news.text, {corner.x - 4, y}, {18, faded(news.colour, opacity), Align::Right, width, true});
        y += 25 * arrived;
    }
}

void HudNotices::drawFinish(Canvas& canvas, const Scene& scene) const {
    const float opacity = smoothStep(0, 0.3F, m_sinceFinish);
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
    canvas.text(scene.phase == Scene::Phase::Racing ? "Waiting for the others…"
                                                    : fmt::format("The {} is over", scene.traits->floorWord),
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
    canvas.sprite(racerFrame(livery, {}, false), guide, 2, faded(sf::Color::White, m_panelOpacity));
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
