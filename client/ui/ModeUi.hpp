// All that the HUD and the screens ask of a mode. The defaults are the race's, and so is what a null function gives.
#pragma once

#include "client/core/ClientFrame.hpp"
#include "client/core/ClientMode.hpp"
#include "client/render/LiveryColours.hpp"
#include "client/ui/TextFormat.hpp"
#include "client/ui/widgets/Layout.hpp"

#include <nlohmann/json_fwd.hpp>

namespace mazerace::client {

class ModeHud;
class PlayerController;
struct Page;

struct Label {
    std::string text;
    sf::Color colour;
};

/// What follows a racer's name when something happens to them.
struct EventWords {
    EventKind kind = 0;
    std::string_view does; ///< On a replay's timeline.
    std::string_view did;  ///< In the feed, unless it is empty. That of a finish also follows "has".
    sf::Color colour = ink::plain;
    bool dot = false;                      ///< The timeline marks it with a dot, and not a dash.
    Label (*news)(const Event&) = nullptr; ///< In place of `did` and its colour.
};

/// A milestone as the reveal retells it.
struct MilestoneText {
    std::string text;                                                  ///< Empty for one that it leaves out.
    void (*drawSign)(Canvas&, Float2 centre, float opacity) = nullptr; ///< About 18 units across.
    bool prize = false; ///< Its sign lies in the maze from the start, and its words come first.
    bool own = false;   ///< The player had a part in it.
};

struct EndingPicture {
    struct Moment {
        int livery = 0;
        float seconds = 0;
        bool steady = false; ///< Nothing may flicker.
    };

    sf::Color colour = ink::faint;
    void (*draw)(Canvas&, const Moment&) = nullptr; ///< Fills the canvas.
};

struct ModeUi {
    // In a match.
    std::unique_ptr<ModeHud> (*makeHud)() = nullptr;
    std::unique_ptr<PlayerController> (*makeController)() = nullptr;
    float hudFooter = 0; ///< How much of the canvas's bottom the HUD's panels take.
    std::string (*briefing)(const Scene&) = nullptr;

    std::vector<EventWords> events; ///< Its own, and those of common/sim that it words differently.
    bool headlines = true;          ///< For the way out opening, and the first rival's finish.
    std::string_view followCaption; ///< Under the clock, once a rival has finished.
    std::string (*finishBanner)(const Scene&) = nullptr;
    std::pair<const char*, Order> menuOrder{}; ///< One that the pause menu offers, after its label.

    // In tables and captions.
    float standingsWidth = 244;
    bool scoreIsPoints = false; ///< Then the HUD's standings need no column for the match's points.
    /// It may draw at the right of a row of the HUD's standings, shorten the `line`, and reword the `score`.
    void (*drawStanding)(Canvas&, const SceneStanding&, Box& line, Label& score) = nullptr;
    /// Pictures in place of a number of coins. They are no wider than coinPipsWidth.
    void (*drawCoinPips)(Canvas&, int coins, Float2 right, float opacity) = nullptr;
    Label (*coinsCell)(int coins) = nullptr;
    std::string (*coinsCaption)(int coins) = nullptr;
    std::string (*finishCaption)(const SceneStanding&) = nullptr;
    std::string_view finishingCaption = "about to finish";
    std::array<float, 3> watchColumns{112, 42, 6}; ///< Where each of the audience's columns ends, from the right.
    void (*drawWatchRow)(Canvas&, const SpectatorScene&, const ShownRacer&, Box line) = nullptr;
    void (*drawWatchPanel)(Canvas&, const SpectatorScene&, Box& side) = nullptr; ///< It cuts its room off the top.

    // After a floor, and after a match.
    bool reveals = true;       ///< Whether the routes are shown with the lights on.
    bool revealSprites = true; ///< Otherwise markers run them.
    bool judgesRoutes = true;
    MilestoneText (*retell)(const Event&, const RevealView&) = nullptr;
    std::string_view travelled = "ran";
    bool longScores = false; ///< Columns of points have room for six digits.
    std::string_view gainedHeading = "Points";
    std::string (*verdict)(const ResultsView&) = nullptr; ///< Empty for the usual one.
    std::string (*epilogue)(const ResultsView&) = nullptr;
    /// For a player who reached no ending it is given no name, and the next two are needed.
    EndingPicture (*endingPicture)(std::string_view ending) = nullptr;
    std::string_view failureTitle = "Lost in the dark";
    std::string (*failureStory)(const ResultsView&, const ResultRow& own, bool othersGotThrough) = nullptr;

    // In menus.
    void (*drawPortrait)(Canvas&, int livery, Float2 centre, float zoom) = nullptr; ///< On the podium too.
    void (*drawPreview)(Canvas&, Box) = nullptr;                                    ///< Under the pitch.
    std::string_view pitchWithoutEnemies = "The pure maze game: nothing to fight, and only the way to find.";
    std::string_view lobbyTip;
    std::string_view sizeFormat = "{0} × {0}";
    bool sizesByFloor = true; ///< Unless a size is chosen.
    void (*drawHowTo)(const Page&, Box) = nullptr;
    float howToHeight = 0; ///< The least that the pause menu may have.
    std::string (*saveSummary)(int coins) = nullptr;

    /// Adds its fields to a line of --json.
    void (*report)(nlohmann::ordered_json& line, const Scene&) = nullptr;
};

constexpr float coinPipsWidth = 52;

inline const ModeUi& uiOf(const ModeTraits& mode) {
    return *clientModeOf(mode).ui;
}

/// An event that has no words gets empty ones.
inline EventWords wordsOf(const ModeTraits& mode, EventKind kind) {
    std::vector<EventWords> rows = uiOf(mode).events;
    rows.insert(rows.end(), {{event::quotaMet, "has enough coins", "has enough coins", coinColour, true},
                             {event::stunned, "is stunned", "stepped on spikes", ink::alarm},
                             {event::teleported, "teleports", "took a teleporter", teleporterColour},
                             {event::finished, "finishes", "finished", exitColour},
                             {kind}});
    return *std::ranges::find(rows, kind, &EventWords::kind);
}

/// As --json has a coordinate.
inline double toTenths(float value) {
    return std::round(static_cast<double>(value) * 10) / 10;
}

} // namespace mazerace::client
