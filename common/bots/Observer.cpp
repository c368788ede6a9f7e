#include "common/bots/Observer.hpp"

#include "common/bots/JsonText.hpp"
#include "common/maze/Footprint.hpp"
#include "common/sim/Systems.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

// The lines are formatted rather than built as documents: there is one for every tick, and no text from people in any.
namespace mazerace::bots {
namespace {

std::string_view jsonRejection(std::optional<Rejection> rejection) {
    if (rejection) {
        switch (*rejection) {
        case Rejection::OutOfRange:
            return R"("out_of_range")";
        case Rejection::TooLate:
            return R"("too_late")";
        case Rejection::Countdown:
            return R"("countdown")";
        case Rejection::FloorOver:
            return R"("floor_over")";
        case Rejection::Finished:
            return R"("finished")";
        case Rejection::Travelling:
            return R"("travelling")";
        case Rejection::Stunned:
            return R"("stunned")";
        }
    }
    return "null";
}

std::string jsonApplied(const std::optional<AppliedAnswer>& applied) {
    if (!applied) {
        return "null";
    }
    const Input input = applied->answer.input;
    const std::string_view order = nameOf(input.hands.order.verb);
    return fmt::format(R"({{"tick":{},"x":{},"y":{},"late_ticks":{},"rejected":{},"fire":{},"order":{}}})",
                       applied->tick, jsonDecimal(input.x, Input::fullTilt), jsonDecimal(input.y, Input::fullTilt),
                       applied->lateTicks, jsonRejection(applied->answer.rejection),
                       input.hands.fire ? jsonDegrees(input.hands.aim) : "null",
                       order.empty() ? "null" : fmt::format(R"("{}")", order));
}

/// Words a component by its fields, each after a comma.
class JsonWriter final : public FieldVisitor {
public:
    std::string text;

private:
    void begin(const Field& field) {
        text += text.ends_with('{') || text.ends_with('[') ? "" : ",";
        text += !m_inList.empty() && m_inList.back() ? "" : fmt::format(R"("{}":)", field.name);
    }

    std::int64_t number(const Field& field, std::int64_t value) override {
        begin(field);
        text += field.bounds.low == 0 && field.bounds.high == 1 ? fmt::to_string(value != 0) : fmt::to_string(value);
        return value;
    }

    std::size_t enter(const Field& field, Shape shape, std::size_t items) override {
        if (shape != Shape::Optional) {
            begin(field);
            text += shape == Shape::List ? '[' : '{';
            m_inList.push_back(shape == Shape::List);
        } else if (items == 0) {
            begin(field);
            text += "null";
        }
        return items;
    }

    void leave(const Field& /*field*/, Shape shape) override {
        if (shape != Shape::Optional) {
            text += shape == Shape::List ? ']' : '}';
            m_inList.pop_back();
        }
    }

    std::vector<bool> m_inList;
};

std::string jsonComponents(const Values& values) {
    JsonWriter writer;
    for (const auto& [declaration, value] : values) {
        if (!declaration->ownJson) {
            value->asField({declaration->name}, writer);
        }
    }
    return writer.text;
}

ObservedFields observeFeatures(const View& view) {
    ObservedFields fields{.stage = jsonComponents(view.stage.shared), .you = jsonComponents(view.own)};
    for (const Feature* feature : allFeatures()) {
        if (feature->observe != nullptr) {
            feature->observe(view, fields);
        }
    }
    return fields;
}

std::string jsonStage(const View& view, std::string_view more) {
    const Stage& stage = view.stage;
    return fmt::format(R"({{"floor":{},"floors":{},"quota":{},"racing":{},"countdown_ticks":{},"ticks_left":{}{}}})",
                       stage.floor, stage.floorCount, stage.quota, stage.racingAt(view.tick + 1),
                       std::max(stage.startsAt - view.tick, 0),
                       std::max(stage.endsAt - std::max(view.tick, stage.startsAt), 0), more);
}

std::string jsonRacer(const View& view, std::string_view more) {
    return fmt::format(R"({{"seat":{},{},"coins":{},"hindered":{},"charge_ticks":{}{}}})", view.seat,
                       jsonPlace(view.position), view.score().coins, jsonRejection(hindrance(view)), view.walker.charge,
                       more);
}

std::string jsonDetails(const Thing& thing, const View& view) {
    if (thing.kind == kind::rival) {
        return fmt::format(R"(,"seat":{},"stunned":{})", thing.id, (thing.detail & 1) != 0);
    }
    return typeOf(thing.kind).json != nullptr ? typeOf(thing.kind).json(thing, view) : "";
}

std::string jsonThings(const View& view, const Torchlight& torch) {
    return jsonList(view.things, [&](const Thing& thing) {
        return typeOf(thing.kind).toldToBots
                   ? fmt::format(R"({{"id":{},"kind":"{}",{}{},"lit":{}}})", thing.id, typeOf(thing.kind).name,
                                 jsonPlace(thing.position), jsonDetails(thing, view), torch.lights(thing, view))
                   : "";
    });
}

std::string jsonClues(const View& view, std::string_view more) {
    const Vec direction = alongBearing(view.exit.bearing, tileUnits);
    const std::string glints = jsonList(view.things, [&](const Thing& thing) {
        const bool shows = !typeOf(thing.kind).moves && view.glints(thing);
        return shows ? fmt::format(R"({{"id":{},{}}})", thing.id, jsonPlace(thing.position)) : "";
    });
    return fmt::format(R"({{"exit":{{"degrees":{},"dx":{},"dy":{},"from":{{{}}}}},"glints":{}{}}})",
                       jsonDecimal(std::int64_t{view.exit.bearing} * 360, bearingSteps), jsonTiles(direction.x),
                       jsonTiles(direction.y), jsonPlace(view.exit.from), glints, more);
}

std::string jsonScore(const SeatScore& row) {
    const Score& score = row.score;
    return fmt::format(R"({{"seat":{},"coins":{},"teleports":{},"points":{},"finished":{},"away":{},"lives":{}}})",
                       row.seat, score.coins, score.teleports, score.points, score.finishedAt.has_value(), score.away,
                       score.lives ? std::to_string(*score.lives) : "null");
}

std::string jsonRules(const Tuning& tuning) {
    return fmt::format(R"({{"ticks_per_second":{},"speed":{},"body_radius":{},"torch_radius":{},"glint_radius":{},)"
                       R"("pickup_radius":{},"pad_radius":{},"charge_ticks":{},"trip_ticks":{},"stun_ticks":{},)"
                       R"("grace_ticks":{},"spike_period_ticks":{},"spike_raised_ticks":{}}})",
                       ticksPerSecond, jsonDecimal(std::int64_t{tuning.speed} * ticksPerSecond, tileUnits),
                       jsonDecimal(tuning.bodyRadiusPixels, tilePixels), jsonTiles(tuning.torchRadius),
                       jsonTiles(tuning.glintRadius), jsonTiles(tuning.pickupRadius), jsonTiles(tuning.padRadius),
                       tuning.chargeTicks, tuning.tripTicks, tuning.stunTicks, tuning.graceTicks,
                       tuning.spikePeriodTicks, tuning.spikeRaisedTicks);
}

std::string jsonNewTiles(const KnownMaze& maze, std::size_t first, const Tuning& tuning) {
    if (first == maze.tiles().size()) {
        return "[]";
    }
    // No body reaches beyond the tile at whose centre it stands, so this needs no neighbour to be known.
    const Footprint body(tuning.bodyRadiusPixels);
    return jsonList(std::span(maze.tiles()).subspan(first), [&](Tile tile) {
        return fmt::format(R"({{"x":{},"y":{},"floor":{},"rows":[{}]}})", tile.x, tile.y,
                           body.fits(maze.mask(), pixelOf(centreOf(tile))), fmt::join(maze.mask().shape(tile), ","));
    });
}

std::string jsonNewLitTiles(const KnownMaze& lit, std::size_t first) {
    return jsonList(std::span(lit.tiles()).subspan(first),
                    [](Tile tile) { return fmt::format(R"({{"x":{},"y":{}}})", tile.x, tile.y); });
}

} // namespace

void Observer::beginMatch(std::string_view mode) {
    m_mode = mode;
    ++m_match;
    m_told = {};
}

Observer::Names Observer::eventsUpTo(const View& view) {
    Names events;
    const bool newFloor = !m_told.view || m_told.view->stage.floor != view.stage.floor;
    if (!m_told.view) {
        events.emplace_back("match_began");
    } else if (newFloor && !m_told.floorEnded) {
        events.emplace_back("floor_ended");
    }
    if (newFloor) {
        events.emplace_back("floor_began");
        m_told.floorEnded = false;
        m_told.mazes.clear();
    }
    if (newFloor || m_told.view->maze != view.maze) {
        events.emplace_back("maze_entered");
    }
    if (view.tick >= view.stage.endsAt && !std::exchange(m_told.floorEnded, true)) {
        events.emplace_back("floor_ended");
    }
    return events;
}

std::string Observer::observe(const View& view, const std::shared_ptr<const KnownMaze>& maze) {
    const Names events = eventsUpTo(view);
    m_told.view = view;
    ToldOfMaze& told = m_told.mazes[view.maze];
    if (told.maze != maze) {
        told = {maze};
    }
    const std::size_t firstNew = std::exchange(told.tiles, maze->tiles().size());
    m_told.torch.shine(view, maze);
    const KnownMaze& lit = *m_told.torch.maze();
    const std::size_t firstLit = std::exchange(told.litTiles, lit.tiles().size());
    return line(view, events, jsonNewTiles(*maze, firstNew, view.tuning), jsonNewLitTiles(lit, firstLit), "null");
}

std::optional<std::string> Observer::endMatch(std::span<const Standing> standings) {
    if (!m_told.view) {
        return std::nullopt;
    }
    const std::string results = jsonList(standings, [&](const Standing& row) {
        return fmt::format(R"({{"seat":{},"place":{},"points":{},"floors_finished":{},"ending":{}}})", row.seat,
                           row.place, row.points, row.floorsFinished,
                           traitsOf(m_mode).findEnding(row.ending) != nullptr ? fmt::format(R"("{}")", row.ending)
                                                                              : "null");
    });
    std::string last =
        line(*m_told.view, m_told.floorEnded ? Names{"match_ended"} : Names{"floor_ended", "match_ended"}, "[]", "[]",
             results);
    m_told = {};
    return last;
}

std::string Observer::line(const View& view, const Names& events, std::string_view tiles, std::string_view litTiles,
                           std::string_view results) const {
    const ObservedFields more = observeFeatures(view);
    const bool floorBegan = std::ranges::find(events, "floor_began") != events.end();
    return fmt::format(R"({{"version":{},"mode":"{}","match":{},"tick":{},"events":{},"stage":{},"you":{},)"
                       R"("maze":{{"index":{},"width":{},"height":{},"wraps":{}}},"tiles":{},"things":{},"clues":{},)"
                       R"("scores":{},"last_input":{},"rules":{},"results":{},"lit_tiles":{}}})"
                       "\n",
                       observationVersion, m_mode, m_match, view.tick,
                       jsonList(events, [](std::string_view name) { return fmt::format(R"("{}")", name); }),
                       jsonStage(view, more.stage), jsonRacer(view, more.you), view.maze, view.mazeSize.x,
                       view.mazeSize.y, view.tuning.wraps, tiles, jsonThings(view, m_told.torch),
                       jsonClues(view, more.clues), jsonList(view.scores, jsonScore), jsonApplied(m_told.applied),
                       floorBegan ? jsonRules(view.tuning) : "null", results, litTiles);
}

} // namespace mazerace::bots
