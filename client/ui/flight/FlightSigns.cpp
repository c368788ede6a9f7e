#include "client/ui/flight/FlightSigns.hpp"

#include "client/features/combat/CombatLook.hpp"
#include "client/features/flight/FlightLook.hpp"
#include "client/modes/spelunk/SpelunkLook.hpp"
#include "client/render/Atlas.hpp"
#include "client/render/Livery.hpp"
#include "client/ui/widgets/Layout.hpp"

namespace mazerace::client {

sf::Color colourOfPrize(int rank) {
    return rank < keycardCount ? cardColour(rank) : artifactColour;
}

sf::Color goalColour(QuestGoal goal) {
    return goal.kind == kind::exit ? exitColour : colourOfPrize(goal.rank);
}

sf::FloatRect prizeFrame(int rank) {
    return rank < keycardCount ? keycardFrame(rank) : smallArtifactFrame();
}

void drawPrizeSign(Canvas& canvas, int rank, Float2 centre, float radius, sf::Color colour) {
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

void drawPrizePips(Canvas& canvas, int held, Float2 right, float opacity) {
    constexpr float pitch = prizePipsWidth / (keycardCount + 1);
    for (int rank = 0; rank <= keycardCount; ++rank) {
        drawPrizeSign(canvas, rank, right + Float2(pitch * (real(rank) + 0.5F) - prizePipsWidth, 0), 5,
                      faded(rank < held ? colourOfPrize(rank) : faded(ink::faint, 0.25F), opacity));
    }
}

void drawDoorSign(Canvas& canvas, const SceneObject& door, Float2 centre, float scale) {
    const float half = std::max(4.0F, door.radius * scale);
    const Float2 reach = door.upright ? Float2(1.5F, half) : Float2(half, 1.5F);
    const Box bar{centre.x - reach.x, centre.y - reach.y, 2 * reach.x, 2 * reach.y};
    canvas.rectangle(shrunk(bar, -1, -1), ink::night);
    canvas.rectangle(bar, cardColour(door.rank));
}

void drawShip(Canvas& canvas, int livery, Float2 centre, float zoom, float facing, sf::Color light) {
    canvas.sprite(shipFrame(livery, facing, false), centre, zoom, light);
    canvas.sprite(shipFrame(livery, facing, true), centre, zoom, liveryColour(livery) * light);
}

} // namespace mazerace::client
