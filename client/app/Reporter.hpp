// What --json prints: the state of the game as one line, whenever it changes. Tests drive the real client by it.
#pragma once

#include "client/ui/Activity.hpp"
#include "client/ui/Wishes.hpp"

namespace mazerace::client {

class Reporter {
public:
    void report(const Activity& activity, const Situation& situation);

private:
    std::string m_lastLine;
};

} // namespace mazerace::client
