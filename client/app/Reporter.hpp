// What --json prints: the state of the game as one line, whenever it changes. Tests drive the real client by it.
#pragma once

#include "client/core/Frame.hpp"
#include "client/ui/Activity.hpp"

namespace mazerace::client {

class Reporter {
public:
    /// `frame` is null in the title menus.
    void report(const Activity& activity, const Frame* frame);

private:
    std::string m_lastLine;
};

} // namespace mazerace::client
