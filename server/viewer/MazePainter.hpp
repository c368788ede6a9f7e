// Runs a mode's looks over one maze, as the game's window does, and writes down what they would have drawn.
#pragma once

#include "client/look/SpectatorFloor.hpp"
#include "server/viewer/Json.hpp"

namespace mazerace::viewer {

/// One lasts for a clip, whose frames share its list of pictures.
class MazePainter {
public:
    /// In a maze with more, those nearest to its racers are shown.
    static constexpr std::size_t maxThings = 500;
    static constexpr std::size_t maxLights = 160;
    static constexpr std::size_t maxSparks = 200; ///< New ones, in each frame.

    explicit MazePainter(client::Rgb torchColour) : m_torchColour(torchColour) {}

    /// It takes the maze's sparks and ripples away, since the page moves them from then on.
    Json paint(client::SpectatorFloor& floor, const client::SpectatorScene& scene, int maze);

    Json takePictures() { return std::move(m_pictures); }

private:
    Json lightsOf(client::SpectatorFloor& floor, const client::SpectatorScene& scene, int maze,
                  const std::vector<client::DrawnThing>& things, const client::ViewContext& viewing) const;
    Json columnsOf(const client::SpriteBatch& sprites);
    std::size_t pictureOf(const client::SpriteBatch::Piece& piece, bool halo);

    client::Rgb m_torchColour;
    Json m_pictures = Json::array();
    std::map<std::array<int, 9>, std::size_t> m_known;
};

} // namespace mazerace::viewer
