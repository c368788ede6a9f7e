#include "client/ui/reveal/RevealCards.hpp"

#include "client/ui/ModeUi.hpp"

namespace mazerace::client {
namespace {

constexpr float cardGap = 10;
constexpr float cardHeight = 124;
constexpr float cardRowHeight = 27;
constexpr int rowsBeside = 8;

const RevealRoute* ownRoute(const RevealView& view) {
    const auto own = std::ranges::find_if(view.routes, &RevealRoute::self);
    return own == view.routes.end() ? nullptr : &*own;
}

/// The one to hold against the shortest: the own, or for the audience the first to finish. It may be null.
const RevealRoute* comparedRoute(const RevealView& view) {
    const auto best = std::ranges::min_element(view.routes, {}, [&](const RevealRoute& route) {
        return std::pair(!route.self, route.finishSeconds.value_or(view.raceSeconds + 1));
    });
    return best != view.routes.end() && (best->self || best->finishSeconds) ? &*best : nullptr;
}

int tilesRun(const RevealRoute& route, float seconds) {
    int tiles = 0;
    for (std::size_t index = 1; index < route.steps.size() && route.steps[index].seconds <= seconds; ++index) {
        const Tile move = route.steps[index].tile - route.steps[index - 1].tile;
        tiles += route.steps[index].maze == route.steps[index - 1].maze ? std::abs(move.x) + std::abs(move.y) : 0;
    }
    return tiles;
}

/// A floor's record holds only so many steps, which a crowd in a huge maze can use up.
bool isCutShort(const RevealRoute& route) {
    return route.finishSeconds && !route.steps.back().goal;
}

/// Praise is for those who finished: standing still takes no wrong turn either.
std::pair<std::string, Rgba> verdictOf(const RevealView& view, const RevealRoute& own) {
    if (!own.self) {
        return {own.name + " was first out", exitColour};
    }
    if (view.wrongTurn && !isCutShort(own)) {
        return {fmt::format("Worst wrong turn: {:.1f} s", view.wrongTurn->seconds), ink::alarm};
    }
    if (!own.finishSeconds) {
        return {"The time ran out", ink::plain};
    }
    if (!uiOf(*view.traits).judgesRoutes) {
        return {fmt::format("You {}", wordsOf(*view.traits, event::finished).did), exitColour};
    }
    if (isCutShort(own)) {
        return {"Too long to replay in full", ink::plain};
    }
    return {own.tiles <= view.shortestTiles ? "A perfect route!" : "Not one wrong turn!", exitColour};
}

void drawClockCard(Canvas& canvas, const RevealView& view, Box box, const CardsMoment& moment) {
    const float x = box.centre().x;
    const std::string number = hasOneFloor(*view.traits) ? "" : floorText(*view.traits, view.floor) + " · ";
    canvas.text(number + placeName(*view.traits, view.floor, view.theme, std::string(moment.map)), {x, box.top + 25},
                {18, faded(ink::plain, moment.opacity), Align::Centre, box.width - 16});
    canvas.text(raceTimeText(moment.raceSeconds), {x, box.top + 65},
                {44, faded(ink::bright, moment.opacity), Align::Centre});
    const Box track{box.left + 24, box.bottom() - 24, box.width - 48, 4};
    canvas.rectangle(track, faded(ink::brass, 0.3F * moment.opacity));
    canvas.rectangle(
        {track.left, track.top, track.width * saturate(moment.raceSeconds / (view.raceSeconds + 0.001F)), 4},
        faded(coinColour, moment.opacity));
}

void drawRacersCard(Canvas& canvas, const RevealView& view, Box box, const CardsMoment& moment) {
    struct Row {
        const RevealRoute* route = nullptr;
        bool self = false;
    };
    std::vector<Row> ranked;
    ranked.reserve(view.routes.size());
    for (const RevealRoute& route : view.routes) {
        ranked.push_back({&route, route.self});
    }
    std::ranges::sort(ranked, {}, [&](const Row& row) {
        return std::pair(row.route->finishSeconds.value_or(view.raceSeconds + 1), row.route->livery);
    });

    const auto rows = static_cast<std::size_t>(rounded((box.height - 16) / cardRowHeight));
    float y = box.top + 8 + cardRowHeight / 2;
    for (const auto& [route, self] : topAndSelf(ranked, rows)) {
        const bool finished = route->finishSeconds && *route->finishSeconds <= moment.raceSeconds + 0.001F;
        const std::string score = finished ? raceTimeText(*route->finishSeconds)
                                           : fmt::format("{} tiles", tilesRun(*route, moment.raceSeconds));
        if (self) {
            canvas.rectangle({box.left + 6, y - cardRowHeight / 2, box.width - 12, cardRowHeight},
                             faded(liveryColour(route->livery), 0.14F * moment.opacity));
        }
        canvas.marker(route->livery, {box.left + 24, y}, 8, moment.opacity);
        canvas.text(self ? "You" : route->name, {box.left + 42, y},
                    {19, faded(self ? ink::bright : ink::plain, moment.opacity), Align::Left, box.width - 140});
        canvas.text(score, {box.right() - 14, y},
                    {18, faded(finished ? exitColour : ink::faint, moment.opacity), Align::Right});
        y += cardRowHeight;
    }
}

void drawRoutesCard(Canvas& canvas, const RevealView& view, Box box, const CardsMoment& moment) {
    const RevealRoute* route = comparedRoute(view);
    const float longest = real(std::max({view.shortestTiles, route != nullptr ? route->tiles : 0, 1}));
    const auto label = [&](const char* name, int tiles, float y) {
        canvas.text(name, {box.left + 16, y}, {18, faded(ink::plain, moment.opacity)});
        canvas.text(fmt::format("{} tiles", tiles), {box.right() - 16, y},
                    {18, faded(ink::bright, moment.opacity), Align::Right});
        return Box{box.left + 16, y + 13, (box.width - 32) * real(tiles) / longest, 5};
    };
    if (!view.shortest.empty()) {
        const Box bar = label("Shortest route", view.shortestTiles, box.top + 21);
        for (int bead = 0; real(bead) * 10 <= bar.width - 4; ++bead) {
            canvas.star({bar.left + 4 + real(bead) * 10, bar.centre().y}, 3.6F, 2, 1, faded(white, moment.opacity));
        }
    }
    if (route != nullptr) {
        canvas.rectangle(
            label(route->self ? "Your route" : "Winner’s route", tilesRun(*route, moment.raceSeconds), box.top + 58),
            faded(liveryColour(route->livery), moment.opacity));
        const auto [verdict, colour] = verdictOf(view, *route);
        canvas.text(verdict, {box.centre().x, box.bottom() - 24},
                    {19, faded(colour, moment.opacity * moment.verdict), Align::Centre, box.width - 16});
    }
}

} // namespace

Float2 cardsBeside(const RevealView& view, float mostHeight) {
    constexpr float rest = 2 * (cardHeight + cardGap) + 16;
    const int rows =
        std::min({static_cast<int>(view.routes.size()), rowsBeside, floored((mostHeight - rest) / cardRowHeight)});
    return {280, rest + cardRowHeight * real(std::max(rows, 1))};
}

Float2 cardsBelow(const Canvas& canvas) {
    return {std::min(canvas.size().x - 32, 920.0F), cardHeight};
}

void drawCards(Canvas& canvas, const RevealView& view, const RevealLayout& layout, const CardsMoment& moment) {
    const Box all = layout.panel;
    const float width = layout.beside ? all.width : (all.width - 2 * cardGap) / 3;
    const Box clock{all.left, all.top, width, cardHeight};
    const Box racers = layout.beside
                           ? Box{all.left, clock.bottom() + cardGap, width, all.height - 2 * (cardHeight + cardGap)}
                           : Box{clock.right() + cardGap, all.top, width, cardHeight};
    const Box routes{all.right() - width, all.bottom() - cardHeight, width, cardHeight};
    for (const Box& box : {clock, racers, routes}) {
        canvas.panel(box, faded(ink::brass, moment.opacity), 0.94F * moment.opacity);
    }
    drawClockCard(canvas, view, clock, moment);
    drawRacersCard(canvas, view, racers, moment);
    drawRoutesCard(canvas, view, routes, moment);
}

void drawWrongTurn(Canvas& canvas, float cost, Float2 fork, float rightLimit, float opacity) {
    const std::string text = fmt::format("This wrong turn cost you {:.1f} s", cost);
    const float width = canvas.widthOf(text, 20) + 28;
    const float side = fork.y > 96 ? -1 : 1;
    const Box box{std::max(8.0F, std::min(fork.x - width / 2, rightLimit - width)),
                  fork.y + side * (40 + 18 * opacity) - 19, width, 38};
    const Float2 root(std::clamp(fork.x, box.left + 20, box.right() - 20), box.centre().y - side * 19);
    const Float2 middle = mix(root, fork, 0.3F);
    canvas.polygon(middle,
                   std::array{root + Float2(7 * side, 0) - middle, root - Float2(7 * side, 0) - middle, fork - middle},
                   faded(ink::alarm, opacity));
    canvas.disc(fork, 8, faded(ink::night, opacity));
    canvas.star(fork, 8, 4, 0.36F, faded(ink::alarm, opacity), 0.125F);
    canvas.panel(box, faded(ink::alarm, opacity), 0.92F * opacity);
    canvas.text(text, box.centre(), {20, faded(ink::bright, opacity), Align::Centre});
}

std::string routeSummary(const RevealView& view) {
    const RevealRoute* own = ownRoute(view);
    if (own == nullptr || view.shortest.empty() || isCutShort(*own)) {
        return {};
    }
    return fmt::format("You {} {} tiles. The shortest route is {}.", uiOf(*view.traits).travelled, own->tiles,
                       view.shortestTiles);
}

} // namespace mazerace::client
