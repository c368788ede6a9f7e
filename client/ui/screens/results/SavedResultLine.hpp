// Under the podium: whether the result was saved, what it did to the rating, and any personal bests.
#pragma once

#include "client/ui/screens/Page.hpp"

namespace mazerace::client {

/// One of these lasts as long as a match's podium.
class ReceiptStrip {
public:
    void show(const Page& page, Box box);

private:
    float m_secondsWaited = 0;
    std::optional<float> m_secondsSaved;
};

} // namespace mazerace::client
