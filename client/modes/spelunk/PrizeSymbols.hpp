// The names, colours and signs of the prizes and their doors. A server may send any rank.
#pragma once

#include "client/features/combat/CombatLook.hpp"
#include "client/features/flight/FlightLook.hpp"
#include "client/look/sprites/Atlas.hpp"
#include "client/modes/spelunk/SpelunkLook.hpp"
#include "common/modes/spelunk/Prizes.hpp"

namespace mazerace::client {

/// The prizes are this many keycards, and then the artifact.
constexpr int keycardCount = 3;

/// "red card", "green door"
inline std::string rankedName(int rank, std::string_view noun) {
    return fmt::format("{} {}", std::array{"red", "green", "blue"}.at(static_cast<std::size_t>(rank) % keycardCount),
                       noun);
}

inline std::string prizesText(int prizes) {
    if (prizes > keycardCount) {
        return "the artifact";
    }
    return prizes > 0 ? countText(prizes, "card") : "no cards";
}

inline std::string goalName(QuestGoal goal) {
    if (goal.kind == kind::keycard || goal.kind == kind::door) {
        return rankedName(goal.rank, goal.kind == kind::door ? "door" : "card");
    }
    return goal.kind == kind::artifact ? "artifact" : "exit";
}

inline Rgba colourOfPrize(int rank) {
    return rank < keycardCount ? cardColour(rank) : artifactColour;
}

inline Rgba goalColour(QuestGoal goal) {
    return goal.kind == kind::exit ? exitColour : colourOfPrize(goal.rank);
}

inline Rect prizeFrame(int rank) {
    return rank < keycardCount ? keycardFrame(rank) : smallArtifactFrame();
}

/// A card's triangle, circle or square, or the artifact's sun.
inline void drawPrizeSign(ShapePainter& canvas, int rank, Float2 centre, float radius, Rgba colour) {
    if (rank == 0) {
        canvas.star(centre + Float2(0, radius * 0.3F), radius * 1.3F, 3, 0.5F, colour);
    } else if (rank == 1) {
        canvas.disc(centre, radius, colour);
    } else if (rank == 2) {
        canvas.star(centre, radius * 1.27F, 4, 0.707F, colour, 0.125F);
    } else {
        canvas.star(centre, radius * 1.4F, 8, 0.6F, colour);
    }
}

} // namespace mazerace::client
