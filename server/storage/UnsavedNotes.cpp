#include "server/storage/UnsavedNotes.hpp"

#include "common/replay/ReplayCompression.hpp"

#include <nlohmann/json.hpp>

namespace mazerace::storage {
namespace {

constexpr replay::WholeFile notesFile{"mazerace-notes ", unsavedNotesVersion, maxUnsavedNotesBytes,
                                      "a file of Mazerace's notes"};

/// Writes a value or reads it, so that each field is named once for both ways.
struct NotesCodec {
    nlohmann::json& json;
    bool reading;

    template <typename Value>
    void field(const char* name, Value& value) const {
        NotesCodec{reading ? json.at(name) : json[name], reading}.carry(value);
    }

    template <typename Plain>
    void carry(Plain& plain) const {
        reading ? void(json.get_to(plain)) : void(json = plain);
    }

    template <typename Value>
    void carry(std::optional<Value>& value) const {
        if (reading ? !json.is_null() : value.has_value()) {
            carry(value ? *value : value.emplace());
        }
    }

    template <typename Value>
    void carry(std::vector<Value>& values) const {
        if (reading) {
            values.resize(json.size());
        }
        for (std::size_t index = 0; index < values.size(); ++index) {
            NotesCodec{json[index], reading}.carry(values[index]);
        }
    }

    template <typename Kind>
    void alternative(const char* name, community::Note& note) const {
        if (reading ? json.contains(name) : std::holds_alternative<Kind>(note)) {
            field(name, reading ? note.emplace<Kind>() : std::get<Kind>(note));
        }
    }

    void carry(NumberedNote& numbered) const {
        field("series", numbered.series);
        field("number", numbered.number);
        alternative<community::Act>("act", numbered.note);
        alternative<community::Visit>("visit", numbered.note);
        alternative<community::Remark>("chat", numbered.note);
    }

    void carry(community::Act& act) const {
        field("at", act.at);
        field("kind", act.kind);
        field("by_identity", act.byIdentity);
        field("by_name", act.byName);
        field("target", act.target);
        field("name", act.name);
        field("reason", act.reason);
        field("until", act.until);
    }

    void carry(community::Visit& visit) const {
        field("at", visit.at);
        field("identity", visit.identity);
        field("name", visit.name);
        field("address", visit.address);
    }

    void carry(community::Remark& remark) const {
        field("at", remark.at);
        field("identity", remark.identity);
        field("name", remark.name);
        field("room", remark.room);
        field("text", remark.text);
    }

    void carry(community::Cup& cup) const {
        field("number", cup.id);
        field("name", cup.rules.name);
        field("options", cup.rules.match);
        field("heat_size", cup.rules.heatSize);
        field("advance", cup.rules.advance);
        field("check_in", cup.rules.checkInSeconds);
        field("stage", cup.stage);
        field("starts_at", cup.startsAt);
        field("changed_at", cup.changedAt);
        field("note", cup.note);
        field("entrants", cup.entrants);
        field("rounds", cup.rounds);
    }

    void carry(MatchOptions& options) const {
        std::string digits = toHex(protocol::encodeOptions(options));
        carry(digits);
        if (reading) {
            const Result<MatchOptions> read = protocol::decodeOptions(fromHex(digits).value_or(Bytes{}));
            if (!read || findMode(read->mode) == nullptr) {
                throw std::runtime_error("a cup's options cannot be read");
            }
            options = *read;
        }
    }

    void carry(community::Entrant& entrant) const {
        field("identity", entrant.identity);
        field("name", entrant.name);
        field("bot", entrant.bot);
        field("rating", entrant.rating);
    }

    void carry(community::Round& round) const {
        field("heats", round.heats);
        field("maze_seed", round.mazeSeed);
    }

    void carry(community::Heat& heat) const {
        field("room", heat.room);
        field("places", heat.places);
    }

    void carry(community::Heat::Place& own) const {
        field("seed", own.seed);
        field("outcome", own.outcome);
        field("place", own.place);
        field("points", own.points);
    }

    void carry(UnsavedNotes& unsaved) const {
        std::vector<community::Cup> cups;
        cups.reserve(unsaved.cups.size());
        for (const auto& [id, cup] : unsaved.cups) {
            cups.push_back(cup);
        }
        field("notes", unsaved.notes);
        field("cups", cups);
        for (const community::Cup& cup : cups) {
            unsaved.cups[cup.id] = cup;
        }
    }
};

} // namespace

void UnsavedNotes::append(UnsavedNotes later) {
    std::ranges::move(later.notes, std::back_inserter(notes));
    cups.swap(later.cups);
    cups.merge(later.cups);
}

Bytes encodeNotes(UnsavedNotes unsaved) {
    nlohmann::json json;
    NotesCodec{json, false}.carry(unsaved);
    return notesFile.pack(asBytes(json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)));
}

Result<UnsavedNotes> decodeNotes(ByteView file) {
    return notesFile.unpack(file).and_then([](const Bytes& content) -> Result<UnsavedNotes> {
        try {
            nlohmann::json json = nlohmann::json::parse(asText(content));
            UnsavedNotes unsaved;
            NotesCodec{json, true}.carry(unsaved);
            return unsaved;
        } catch (const std::exception&) {
            return failure("it is damaged: its notes or cups cannot be read"); // The cause could quote chat.
        }
    });
}

} // namespace mazerace::storage
