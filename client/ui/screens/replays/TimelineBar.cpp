#include "client/ui/screens/replays/TimelineBar.hpp"

#include "client/ui/ModeUi.hpp"
#include "common/text/Direction.hpp"

namespace mazerace::client {
namespace {

constexpr float markLaneHeight = 16;
constexpr float markReach = 6;

void drawMark(Canvas& canvas, const ModeTraits& traits, const Playback::Mark& mark, Float2 centre) {
    const Rgba colour = liveryColour(mark.livery);
    if (mark.event == event::finished) {
        canvas.marker(mark.livery, centre, 5.5F);
    } else if (wordsOf(traits, mark.event).dot) {
        canvas.disc(centre, 2.5F, colour);
    } else {
        canvas.rectangle({centre.x - 1, centre.y - 4, 2, 8}, colour);
    }
}

} // namespace

float TimelineBar::xOf(double tick) const {
    return box.left + box.width * static_cast<float>(tick / std::max(1, playback.outline->lastTick));
}

double TimelineBar::tickAt(float x) const {
    return std::round(static_cast<double>(saturate((x - box.left) / box.width)) * playback.outline->lastTick);
}

void TimelineBar::draw(Canvas& canvas) const {
    const Playback::Outline& outline = *playback.outline;
    Box track = box;
    const float lane = cutTop(track, markLaneHeight, 1).centre().y;
    const float now = xOf(playback.tick);
    const auto fill = [&](Box part, Rgba played, Rgba ahead) {
        canvas.rectangle(part, ahead);
        part.width = std::clamp(now - part.left, 0.0F, part.width);
        canvas.rectangle(part, played);
    };
    // Countdowns and results are the thin line between the floors.
    fill({track.left, track.centre().y - 1.5F, track.width, 3}, ink::brass, {70, 62, 66});
    for (const Playback::Floor& floor : outline.floors) {
        const float left = xOf(std::min(floor.startsAt, floor.endsAt));
        const Box race{left, track.top, xOf(floor.endsAt) - left, track.height};
        fill(race, {132, 92, 38}, {52, 46, 56});
        if (race.width > 22) {
            canvas.text(race.width > 70 ? floorText(*traits, floor.floor) : std::to_string(floor.floor),
                        leftOf(race, 5), {14, ink::bright});
        }
    }

    // A long match has more marks than the bar has room for. Of those that share a place, a few stand for all.
    constexpr std::ptrdiff_t mostInOnePlace = 6;
    for (auto mark = outline.marks.begin(); mark != outline.marks.end();) {
        const float placeEnds = xOf(mark->tick) + 3;
        const auto next = std::partition_point(mark + 1, outline.marks.end(),
                                               [&](const auto& other) { return xOf(other.tick) < placeEnds; });
        for (mark = next - std::min(next - mark, mostInOnePlace); mark != next; ++mark) {
            drawMark(canvas, *traits, *mark, {xOf(mark->tick), lane});
        }
    }
    if (outline.cutShort) {
        canvas.rectangle({track.right(), track.top - 2, 3, track.height + 4}, ink::alarm);
    }
    canvas.rectangle({now - 2.5F, track.top - 4, 5, track.height + 8}, ink::night);
    canvas.rectangle({now - 1.5F, track.top - 3, 3, track.height + 6}, ink::bright);
}

const Playback::Mark* TimelineBar::markAt(Float2 pointer) const {
    const std::vector<Playback::Mark>& marks = playback.outline->marks;
    if (marks.empty() || pointer.y > box.top + markLaneHeight) {
        return nullptr;
    }
    const auto offset = [&](auto mark) { return std::abs(xOf(mark->tick) - pointer.x); };
    auto nearest = std::ranges::partition_point(marks, [&](const auto& mark) { return xOf(mark.tick) < pointer.x; });
    if (nearest == marks.end() || (nearest != marks.begin() && offset(nearest - 1) < offset(nearest))) {
        --nearest;
    }
    return offset(nearest) <= markReach ? &*nearest : nullptr;
}

void TimelineBar::explain(Canvas& canvas, Float2 pointer) const {
    const Playback::Mark* mark = markAt(pointer);
    const double tick = mark != nullptr ? mark->tick : tickAt(pointer.x);
    std::string text = clockText(static_cast<float>(std::floor(tick / ticksPerSecond)));
    if (mark != nullptr) {
        text += fmt::format("   {} {}", text::isolated(mark->name), wordsOf(*traits, mark->event).does);
    }
    const float width = canvas.widthOf(text, 18) + (mark != nullptr ? 50.0F : 28.0F);
    Box tip{std::max(box.left, std::min(xOf(tick) - width / 2, box.right() - width)), box.top - 44, width, 34};
    canvas.panel(tip, mark != nullptr ? liveryColour(mark->livery) : ink::brass, 0.96F);
    if (mark != nullptr) {
        canvas.marker(mark->livery, leftOf(cutLeft(tip, 22, 0), 19), 7);
    }
    canvas.text(text, tip.centre(), {18, ink::bright, Align::Centre});
}

} // namespace mazerace::client
