// Whole games by bots, and their replays.
#pragma once

#include "common/replay/Verify.hpp"
#include "tests/support/Recordings.hpp"
#include "tests/support/Seeds.hpp"

#include <set>

namespace mazerace::test {

/// A few in CI. scripts/playthroughs asks for 100.
inline int gamesToPlay() {
    const char* asked = std::getenv("MAZERACE_TEST_GAMES");
    return asked != nullptr ? std::stoi(asked) : 3;
}

inline replay::Verdict verdictOn(ByteView entries) {
    return replay::verify(replay::Replay::fromEntries(Bytes(entries.begin(), entries.end())).value());
}

inline void collectEntries(server::Match& match, Bytes& entries) {
    match.takeStreamEntries();
    while (const std::optional<Bytes> chunk = match.takeReplayChunk()) {
        entries.insert(entries.end(), chunk->begin(), chunk->end());
    }
}

inline int stunsIn(const replay::Replay& recording) {
    int stuns = 0;
    for (const replay::Replay::Floor& floor : recording.floors()) {
        stuns += static_cast<int>(std::ranges::count(floor.milestones, event::stunned, &Event::kind));
    }
    return stuns;
}

/// An expert whose inputs are kept. A match takes it for a player.
class NotingBrain final : public bots::Brain {
public:
    explicit NotingBrain(std::string_view mode,
                         std::shared_ptr<std::vector<Input>> inputs = std::make_shared<std::vector<Input>>())
        : m_inputs(std::move(inputs)), m_expert(bots::makeBrain(mode, bots::Skill::Expert, Random(seed(), "expert"))) {}

    Input decide(const View& view, const std::shared_ptr<const KnownMaze>& maze) override {
        return m_inputs->emplace_back(m_expert->decide(view, maze));
    }

private:
    std::shared_ptr<std::vector<Input>> m_inputs;
    std::unique_ptr<bots::Brain> m_expert;
};

/// Plays a lone player's inputs again, and goes through a save file before each of the `stops`. Gives the match at its
/// end, or null as soon as a save has changed the world.
inline std::unique_ptr<server::Match> playWithStops(const MatchOptions& options, const std::vector<Input>& inputs,
                                                    const std::set<Tick>& stops, Bytes& entries) {
    auto match = std::make_unique<server::Match>(botMatch(options, {}));
    match->allowSaves();
    match->addPlayer({"Ada"});
    auto line = std::make_shared<server::InputLine>();
    match->connect(0, 1, line);
    for (const Input input : inputs) {
        if (stops.contains(match->world().tick)) {
            const std::string hash = hashOf(match->world());
            match = std::make_unique<server::Match>(replay::decodeSave(replay::encodeSave(match->save())).value(), 1);
            if (hashOf(match->world()) != hash) {
                return nullptr;
            }
            match->connect(match->reseatPlayer("ada").value(), 1, line);
            entries.clear();
        }
        line->receive({1, {}, match->world().tick + 1, {input}});
        match->step();
        collectEntries(*match, entries);
    }
    return match;
}

} // namespace mazerace::test
