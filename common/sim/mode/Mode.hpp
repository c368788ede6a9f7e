// The rules of one mode, as the server, prediction and replays run them. A mode keeps no state: that is in the World.
// Its plain data and its features are in ModeTraits. Its pictures, sounds and HUD are in client/modes.
#pragma once

#include "common/base/Result.hpp"
#include "common/sim/MazeLayout.hpp"
#include "common/sim/mode/ModeTraits.hpp"
#include "common/sim/results/Awards.hpp"
#include "common/sim/results/Feat.hpp"
#include "common/sim/results/FloorRecord.hpp"

#include <span>
#include <tuple>

namespace mazerace {

struct Standing {
    Seat seat = 0;
    int place = 1; ///< Equals share the better place.
    int points = 0;
    int floorsFinished = 0;

    // Of the last floor that ended.
    int coins = 0;
    int gained = 0;
    std::optional<Tick> finishTicks;

    std::string ending; ///< Of a match, in a mode that has several: the one that was reached.

    /// Reached the mode's ending. Only whoever runs the world knows: it is not sent, and so not compared.
    bool wonGame = false;

    friend bool operator==(const Standing& a, const Standing& b) {
        const auto sent = [](const Standing& of) {
            return std::tie(of.seat, of.place, of.points, of.floorsFinished, of.coins, of.gained, of.finishTicks,
                            of.ending);
        };
        return sent(a) == sent(b);
    }
};

class Mode {
public:
    explicit Mode(ModeTraits traits) : m_traits(std::move(traits)) {}
    virtual ~Mode() = default;

    const ModeTraits& traits() const { return m_traits; }
    std::string_view name() const { return m_traits.name; }

    /// The first floor's countdown, with nobody in it. The options must be within their limits.
    virtual World create(const MatchOptions& options) const = 0;

    /// The mazes that a floor would have, for showing a seed or checking it after the match.
    virtual std::vector<MazeLayout> layoutsOf(const MatchOptions& options, int floor) const = 0;

    /// A new seat only during a countdown. One that was left may join again at any time, with its points.
    virtual void join(World& world, Seat seat) const = 0;

    /// The racer stays in the standings.
    virtual void leave(World& world, Seat seat) const = 0;

    /// For when nobody is worth waiting for. A floor ends with the next tick, and an intermission in half a second.
    virtual void hurry(World& world) const = 0;

    /// One whole tick.
    virtual Events step(World& world, const Inputs& inputs) const = 0;

    /// Whether another floor would follow, as things stand. For a floor that has ended.
    virtual bool goesOn(const World& world) const = 0;

    /// The part of a tick that a client can work out for its own racer. step() begins by calling it.
    virtual Events predict(World& world, const Inputs& inputs) const = 0;

    /// Best first.
    virtual std::vector<Standing> floorStandings(const World& world) const = 0;
    virtual std::vector<Standing> matchStandings(const World& world) const = 0;

    /// What is worth a record, of the floor that has just ended, or of the match once it is over.
    virtual std::vector<SeatFeat> feats(const World& /*world*/) const { return {}; }

    /// For the racer whose view this is, once the floor has ended. Clients work it out, so it costs the server nothing.
    virtual Review review(const FloorRecord& /*record*/, const View& /*view*/) const { return {}; }

    /// What counts towards the podium's awards, of a floor that has ended. The view has only the tuning, the stage and
    /// the scores. It may be called on any thread.
    virtual std::vector<Merit> merits(const FloorRecord& /*record*/, const View& /*view*/) const { return {}; }

    /// As the feature that uses hands has it, if there is one.
    Hands handsToSend(Hands given, std::uint8_t lag, Hands sentBefore) const;
    /// Whether the server's own bots should now give up their seats. The `players` include those who are `gone`.
    virtual bool dismissesBots(const World& /*world*/, SeatSet /*players*/, SeatSet /*gone*/) const { return false; }

private:
    ModeTraits m_traits;
};

std::vector<PixelMask> wallsOf(const Mode& mode, const MatchOptions& options, int floor);

/// For a program's list of modes, before main(). Throws if two features give one number to different kinds.
bool registerModes(std::initializer_list<const Mode*> list);
std::span<const Mode* const> modes();
/// Those of all the modes, each once.
std::span<const Feature* const> allFeatures();

std::vector<std::string> listedModeNames();

/// Null if there is none of that name.
const Mode* findMode(std::string_view name);

/// Fails, in the words of the flags, if the options do not go together or their mode cannot be played with them.
Result<> checkOptions(const MatchOptions& options);

/// Without what their mode cannot be played with, for a room whose host chose them for another mode.
MatchOptions fittedToMode(MatchOptions options);

/// The mode that would play a match just as it was played elsewhere. An error says why this build has none, such as
/// "older rules", and is never a sign of cheating.
Result<const Mode*> modeToRepeat(const MatchOptions& options, int rulesVersion);
/// The same, where only each racer's run must come out as it did, and not the clock or the scores.
Result<const Mode*> modeToRepeatRuns(const MatchOptions& options, int rulesVersion);

} // namespace mazerace
