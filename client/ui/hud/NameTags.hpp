// Names beside racers, for a player and for the audience. A tag lies on no racer and on no other tag, and has a tail to
// its own racer. In a pack that leaves it no room, it is left out.
#pragma once

#include "client/ui/Canvas.hpp"

#include <map>

namespace mazerace::client {

/// In the canvas's units. `zoom` is how many of those make one of the maze's pixels.
inline Box racerBody(Float2 feet, float nameHeight, float zoom) {
    return {feet.x - 7 * zoom, feet.y - nameHeight * zoom, 14 * zoom, 22 * zoom};
}

class NameTags {
public:
    struct Bearer {
        const SceneRacer* racer = nullptr;
        Box body;
        float opacity = 1; ///< Of its tag. With 0 it is only in the way, and need not be a racer.
        bool shape = true; ///< False for one who is drawn as its shape, which the tag would double.
    };

    /// Sorts them from the front to the back, as their sprites are, and fades the name of one who is right behind
    /// someone who is named, since it would seem to be theirs.
    static void fadeHidden(std::span<Bearer> bearers);

    /// Over a pack, names may stand this many lines deep.
    explicit NameTags(int lines) : m_lines(lines) {}

    void advance(float elapsed);

    /// Those that come first have the first choice of places.
    void draw(Canvas& canvas, std::span<const Bearer> bearers);

    /// Where each one's tag goes. `widths` has one for each.
    std::vector<std::optional<Box>> arrange(std::span<const Bearer> bearers, std::span<const float> widths,
                                            Float2 room);

private:
    struct Choice {
        std::size_t place = 0; ///< One past the last is nowhere.
        float age = 60;
    };

    int m_lines;
    std::map<Seat, Choice> m_choices;
};

} // namespace mazerace::client
