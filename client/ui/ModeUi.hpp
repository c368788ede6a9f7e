// All that the HUD and the screens ask of a mode. The defaults are the race's, and so is what a null function gives.
#pragma once

#include "client/core/ClientFrame.hpp"
#include "client/core/ClientMode.hpp"
#include "client/look/ModeLook.hpp"
#include "client/ui/widgets/Layout.hpp"

#include <nlohmann/json_fwd.hpp>

namespace mazerace::client {

class ModeHud;
class PlayerController;
struct Page;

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

    Rgba colour = ink::faint;
    void (*draw)(Canvas&, const Moment&) = nullptr; ///< Fills the canvas.
};

struct ModeUi {
    // In a match.
    std::unique_ptr<ModeHud> (*makeHud)() = nullptr;
    std::unique_ptr<PlayerController> (*makeController)() = nullptr;
    float hudFooter = 0; ///< How much of the canvas's bottom the HUD's panels take.
    std::string (*briefing)(const Scene&) = nullptr;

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
    std::array<float, 3> watchColumns{112, 42, 6}; ///< Where each of the audience's columns ends, from the right.
    void (*drawWatchRow)(Canvas&, const SpectatorScene&, const ShownRacer&, Box line) = nullptr;
    void (*drawWatchPanel)(Canvas&, const SpectatorScene&, Box& side) = nullptr; ///< It cuts its room off the top.

    // After a floor, and after a match.
    bool revealSprites = true; ///< Otherwise markers run the reveal's routes.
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
    return *entryOf<ClientMode>(mode).ui;
}

/// As --json has a coordinate.
inline double toTenths(float value) {
    return std::round(static_cast<double>(value) * 10) / 10;
}

} // namespace mazerace::client
