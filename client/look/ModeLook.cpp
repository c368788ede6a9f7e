#include "client/look/ModeLook.hpp"

#include "client/core/ClientMode.hpp"

namespace mazerace::client {
namespace {

const FeatureLook usualLook{
    .events = {
        {event::coinTaken, 20, {coinColour, 2, 60, 30, 0.7F}, 17, 0.4F},
        {event::quotaMet, 56, {exitColour, 6, 130, 10, 1.1F}, 64, 0.9F},
        {event::teleported, 32, {teleporterColour, 4, 50, 200, 0.6F}},
        {event::stunned, 18, {dangerColour, 2, 80, -90, 0.6F}, 22, 0.35F, 0.35F},
        {event::respawned, 36, {shieldColour, 20, -55, 20, 1}, 36, 1, 0, EventLook::Shown::ToOwner},
        {event::finished, 48, {coinColour, 2, 190, -16, 1.8F}, 40, 1.3F},
        {event::finished, 48, {exitColour, 2, 190, -16, 1.8F}, 76, 1.1F},
        {event::finished, 48, {{255, 255, 255}, 2, 190, -16, 1.8F}},
    }};

/// In the order in which they are searched.
std::vector<const FeatureLook*> tablesOf(const ModeLook& look) {
    std::vector tables{&look.own};
    tables.insert(tables.end(), look.features.begin(), look.features.end());
    tables.push_back(&usualLook);
    return tables;
}

const ThingLook* findRow(const std::vector<const FeatureLook*>& tables, ThingKind kind, const View& view) {
    for (const FeatureLook* table : tables) {
        for (const ThingLook& row : table->things) {
            if (row.kind == kind && (row.when == nullptr || row.when(view))) {
                return &row;
            }
        }
    }
    return nullptr;
}

} // namespace

void DrawnThing::addTo(SpriteBatch& sprites) const {
    sprites.setVelocity(velocity);
    if (look->draw != nullptr) {
        look->draw(sprites, *this);
    } else if (look->frame != nullptr) {
        const Float2 body = at + Float2(0, -4 - std::sin(seconds() * 3));
        sprites.add({shadowDepth, at + Float2(0, 4), objectSheet.cell(3, 80), tint()});
        sprites.add({at.y, body, look->frame(seconds()), tint()});
        sprites.addHalo(body, 14, glow(0.3F * lit));
    }
}

const ModeLook& lookOf(const ModeTraits& traits) {
    return *entryOf<LookEntry>(traits).look;
}

std::vector<DrawnThing> drawnThings(const ModeTraits& traits, const std::vector<SceneThing>& things, const View& view) {
    const std::vector<const FeatureLook*> tables = tablesOf(lookOf(traits));
    std::vector<DrawnThing> drawn;
    for (const SceneThing& shown : things) {
        if (const ThingLook* row = findRow(tables, shown.thing.kind, view)) {
            const bool open = row->kind == kind::exit && view.stage.exitOpenWith(view.score().coins);
            drawn.push_back({shown, row, &view, real(shown.centre), row->colour, row->lightRadius, open});
            if (row->refine != nullptr) {
                row->refine(drawn.back());
            }
        }
    }
    return drawn;
}

std::vector<EventLook> rowsFor(const ModeLook& look, EventKind kind) {
    std::vector<EventLook> rows;
    for (const FeatureLook* table : tablesOf(look)) {
        if (rows.empty()) {
            std::ranges::copy_if(table->events, std::back_inserter(rows),
                                 [&](const EventLook& row) { return row.kind == kind; });
        }
    }
    return rows;
}

EventWords wordsOf(const ModeTraits& traits, EventKind kind) {
    std::vector<EventWords> rows = lookOf(traits).words.events;
    rows.insert(rows.end(), {{event::quotaMet, "has enough coins", "has enough coins", coinColour, true},
                             {event::stunned, "is stunned", "stepped on spikes", ink::alarm},
                             {event::teleported, "teleports", "took a teleporter", teleporterColour},
                             {event::finished, "finishes", "finished", exitColour},
                             {kind}});
    return *std::ranges::find(rows, kind, &EventWords::kind);
}

std::string_view exitName(const ModeTraits& traits, const View& view) {
    const ThingLook* row = findRow(tablesOf(lookOf(traits)), kind::exit, view);
    return row != nullptr && !row->name.empty() ? row->name : traits.exitWord;
}

} // namespace mazerace::client
