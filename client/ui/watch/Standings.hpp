// The audience's table: how far each racer has to go while a floor is on, and what each has won once it is over.
#pragma once

#include "client/ui/screens/Page.hpp"

#include <map>

namespace mazerace::client {

class Standings {
public:
    /// How tall it must be to show everyone. In less, it scrolls.
    static float heightFor(const ClientFrame& frame);

    /// The `subject` is marked, and brought into sight when it changes. Returns the racer who was clicked.
    std::optional<Seat> show(const Page& page, Box box, std::optional<Seat> subject);

private:
    void sample(const SpectatorScene& spectatorScene, float elapsed);
    void scroll(Ui& ui, Box box, int hidden);

    std::vector<ShownRacer> m_racers; ///< In the places that they lately had.
    float m_sinceSample = 0;
    std::map<int, float> m_ranks; ///< By livery: where its row has slid to.
    int m_first = 0;
    std::optional<Seat> m_subject;
    int m_cut = 0;
};

} // namespace mazerace::client
