#include "common/bots/ObservationWriter.hpp"

#include "common/bots/JsonText.hpp"
#include "common/maze/movement/CollisionDisc.hpp"
#include "common/sim/Walking.hpp"

namespace mazerace::bots {
namespace {

JsonValue jsonRejection(std::optional<Rejection> rejection) {
    if (rejection) {
        switch (*rejection) {
        case Rejection::OutOfRange:
            return "out_of_range";
        case Rejection::TooLate:
            return "too_late";
        case Rejection::Countdown:
            return "countdown";
        case Rejection::FloorOver:
            return "floor_over";
        case Rejection::Finished:
            return "finished";
        case Rejection::Travelling:
            return "travelling";
        case Rejection::Stunned:
            return "stunned";
        }
    }
    return nullptr;
}

void writeLastInput(const std::optional<AppliedAnswer>& applied, JsonWriter& json) {
    if (!applied) {
        json.add("last_input", nullptr);
        return;
    }
    const Input input = applied->answer.input;
    const std::string_view order = nameOf(input.hands.order.verb);
    json.addObject("last_input", {{"tick", applied->tick},
                                  {"x", jsonDecimal(input.x, Input::fullTilt)},
                                  {"y", jsonDecimal(input.y, Input::fullTilt)},
                                  {"late_ticks", applied->lateTicks},
                                  {"rejected", jsonRejection(applied->answer.rejection)},
                                  {"fire", input.hands.fire ? JsonValue(jsonDegrees(input.hands.aim)) : nullptr},
                                  {"order", order.empty() ? nullptr : JsonValue(order)}});
}

/// Writes a component by its fields.
class ComponentWriter final : public FieldVisitor {
public:
    explicit ComponentWriter(JsonWriter& json) : m_json(&json) {}

private:
    std::string_view keyOf(const Field& field) const {
        return !m_inList.empty() && m_inList.back() ? JsonWriter::item : field.name;
    }

    std::int64_t number(const Field& field, std::int64_t value) override {
        m_json->add(keyOf(field), field.bounds.low == 0 && field.bounds.high == 1 ? JsonValue(value != 0) : value);
        return value;
    }

    std::size_t enter(const Field& field, Shape shape, std::size_t items) override {
        if (shape != Shape::Optional) {
            shape == Shape::List ? m_json->beginArray(keyOf(field)) : m_json->beginObject(keyOf(field));
            m_inList.push_back(shape == Shape::List);
        } else if (items == 0) {
            m_json->add(keyOf(field), nullptr);
        }
        return items;
    }

    void leave(const Field& /*field*/, Shape shape) override {
        if (shape != Shape::Optional) {
            shape == Shape::List ? m_json->endArray() : m_json->endObject();
            m_inList.pop_back();
        }
    }

    JsonWriter* m_json;
    std::vector<bool> m_inList;
};

void writeComponents(const ComponentValues& values, JsonWriter& json) {
    ComponentWriter writer(json);
    for (const auto& [declaration, value] : values) {
        if (!declaration->ownJson) {
            value->asField({declaration->name}, writer);
        }
    }
}

void writeFeatures(ObservedFields::Add ObservedFields::* object, const View& view, JsonWriter& json) {
    for (const Feature* feature : allFeatures()) {
        if (const ObservedFields::Add add = feature->observe.*object) {
            add(view, json);
        }
    }
}

void writePlace(Vec position, JsonWriter& json) {
    json.add({{"x", jsonTiles(position.x)}, {"y", jsonTiles(position.y)}});
}

void writeStage(const View& view, JsonWriter& json) {
    const Stage& stage = view.stage;
    json.beginObject("stage", {{"floor", stage.floor},
                               {"floors", stage.floorCount},
                               {"quota", stage.quota},
                               {"racing", stage.racingAt(view.tick + 1)},
                               {"countdown_ticks", std::max(stage.startsAt - view.tick, 0)},
                               {"ticks_left", std::max(stage.endsAt - std::max(view.tick, stage.startsAt), 0)}});
    writeComponents(stage.shared, json);
    writeFeatures(&ObservedFields::stage, view, json);
    json.endObject();
}

void writeRacer(const View& view, JsonWriter& json) {
    json.beginObject("you", {{"seat", view.seat}});
    writePlace(view.position, json);
    json.add({{"coins", view.score().coins},
              {"hindered", jsonRejection(hindrance(view))},
              {"charge_ticks", view.walker.charge}});
    writeComponents(view.own, json);
    writeFeatures(&ObservedFields::you, view, json);
    json.endObject();
}

void writeThings(const View& view, const TorchlightFilter& torch, JsonWriter& json) {
    json.beginArray("things");
    for (const Thing& thing : view.things) {
        const ThingType& type = typeOf(thing.kind);
        if (!type.toldToBots) {
            continue;
        }
        json.beginObject(JsonWriter::item, {{"id", thing.id}, {"kind", type.name}});
        writePlace(thing.position, json);
        if (thing.kind == kind::rival) {
            json.add({{"seat", thing.id}, {"stunned", (thing.detail & 1) != 0}});
        } else if (type.json != nullptr) {
            type.json(thing, view, json);
        }
        json.add("lit", torch.lights(thing, view));
        json.endObject();
    }
    json.endArray();
}

void writeClues(const View& view, JsonWriter& json) {
    const Vec direction = alongBearing(view.exit.bearing, tileUnits);
    json.beginObject("clues");
    json.beginObject("exit", {{"degrees", jsonDecimal(std::int64_t{view.exit.bearing} * 360, bearingSteps)},
                              {"dx", jsonTiles(direction.x)},
                              {"dy", jsonTiles(direction.y)}});
    json.addObject("from", {{"x", jsonTiles(view.exit.from.x)}, {"y", jsonTiles(view.exit.from.y)}});
    json.endObject();
    json.beginArray("glints");
    for (const Thing& thing : view.things) {
        if (!typeOf(thing.kind).moves && view.glints(thing)) {
            json.addObject(JsonWriter::item,
                           {{"id", thing.id}, {"x", jsonTiles(thing.position.x)}, {"y", jsonTiles(thing.position.y)}});
        }
    }
    json.endArray();
    writeFeatures(&ObservedFields::clues, view, json);
    json.endObject();
}

void writeScores(const View& view, JsonWriter& json) {
    json.beginArray("scores");
    for (const SeatScore& row : view.scores) {
        const Score& score = row.score;
        json.addObject(JsonWriter::item, {{"seat", row.seat},
                                          {"coins", score.coins},
                                          {"teleports", score.teleports},
                                          {"points", score.points},
                                          {"finished", score.finishedAt.has_value()},
                                          {"away", score.away},
                                          {"lives", score.lives ? JsonValue(*score.lives) : nullptr}});
    }
    json.endArray();
}

void writeRules(const Tuning& tuning, JsonWriter& json) {
    json.addObject("rules", {{"ticks_per_second", ticksPerSecond},
                             {"speed", jsonDecimal(std::int64_t{tuning.speed} * ticksPerSecond, tileUnits)},
                             {"body_radius", jsonDecimal(tuning.bodyRadiusPixels, tilePixels)},
                             {"torch_radius", jsonTiles(tuning.torchRadius)},
                             {"glint_radius", jsonTiles(tuning.glintRadius)},
                             {"pickup_radius", jsonTiles(tuning.pickupRadius)},
                             {"pad_radius", jsonTiles(tuning.padRadius)},
                             {"charge_ticks", tuning.chargeTicks},
                             {"trip_ticks", tuning.tripTicks},
                             {"stun_ticks", tuning.stunTicks},
                             {"grace_ticks", tuning.graceTicks},
                             {"spike_period_ticks", tuning.spikePeriodTicks},
                             {"spike_raised_ticks", tuning.spikeRaisedTicks}});
}

void writeTiles(std::span<const Tile> tiles, const KnownMaze& maze, const Tuning& tuning, JsonWriter& json) {
    json.beginArray("tiles");
    if (!tiles.empty()) {
        // No body reaches beyond the tile at whose centre it stands, so this needs no neighbour to be known.
        const CollisionDisc body(tuning.bodyRadiusPixels);
        for (const Tile tile : tiles) {
            json.beginObject(
                JsonWriter::item,
                {{"x", tile.x}, {"y", tile.y}, {"floor", body.fits(maze.mask(), pixelOf(centreOf(tile)))}});
            json.beginArray("rows");
            for (const auto row : maze.mask().shape(tile)) {
                json.add(JsonWriter::item, row);
            }
            json.endArray();
            json.endObject();
        }
    }
    json.endArray();
}

void writeLitTiles(std::span<const Tile> tiles, JsonWriter& json) {
    json.beginArray("lit_tiles");
    for (const Tile tile : tiles) {
        json.addObject(JsonWriter::item, {{"x", tile.x}, {"y", tile.y}});
    }
    json.endArray();
}

void writeResults(std::span<const Standing> standings, const ModeTraits& traits, JsonWriter& json) {
    json.beginArray("results");
    for (const Standing& row : standings) {
        const bool hasEnding = traits.findEnding(row.ending) != nullptr;
        json.addObject(JsonWriter::item, {{"seat", row.seat},
                                          {"place", row.place},
                                          {"points", row.points},
                                          {"floors_finished", row.floorsFinished},
                                          {"ending", hasEnding ? JsonValue(row.ending) : nullptr}});
    }
    json.endArray();
}

} // namespace

void ObservationWriter::beginMatch(std::string_view mode) {
    m_mode = mode;
    ++m_match;
    m_told = {};
}

ObservationWriter::Names ObservationWriter::eventsUpTo(const View& view) {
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

std::string ObservationWriter::observe(const View& view, const std::shared_ptr<const KnownMaze>& maze) {
    JsonWriter json;
    observe(view, maze, json);
    return json.finishLine();
}

void ObservationWriter::observe(const View& view, const std::shared_ptr<const KnownMaze>& maze, JsonWriter& json) {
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
    write(view, events, std::span(maze->tiles()).subspan(firstNew), json);
    json.add("results", nullptr);
    writeLitTiles(std::span(lit.tiles()).subspan(firstLit), json);
}

std::optional<std::string> ObservationWriter::endMatch(std::span<const Standing> standings) {
    if (!m_told.view) {
        return std::nullopt;
    }
    JsonWriter json;
    write(*m_told.view, m_told.floorEnded ? Names{"match_ended"} : Names{"floor_ended", "match_ended"}, {}, json);
    writeResults(standings, traitsOf(m_mode), json);
    writeLitTiles({}, json);
    m_told = {};
    return json.finishLine();
}

void ObservationWriter::write(const View& view, const Names& events, std::span<const Tile> newTiles,
                              JsonWriter& json) const {
    json.add({{"version", observationVersion}, {"mode", m_mode}, {"match", m_match}, {"tick", view.tick}});
    json.beginArray("events");
    for (const std::string_view event : events) {
        json.add(JsonWriter::item, event);
    }
    json.endArray();
    writeStage(view, json);
    writeRacer(view, json);
    json.addObject(
        "maze",
        {{"index", view.maze}, {"width", view.mazeSize.x}, {"height", view.mazeSize.y}, {"wraps", view.tuning.wraps}});
    writeTiles(newTiles, *m_told.mazes.at(view.maze).maze, view.tuning, json);
    writeThings(view, m_told.torch, json);
    writeClues(view, json);
    writeScores(view, json);
    writeLastInput(m_told.applied, json);
    if (std::ranges::find(events, "floor_began") != events.end()) {
        writeRules(view.tuning, json);
    } else {
        json.add("rules", nullptr);
    }
}

} // namespace mazerace::bots
