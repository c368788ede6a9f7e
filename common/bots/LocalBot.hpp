// A brain that sits beside the world rather than across a network. It is still shown only its racer's View.
#pragma once

#include "common/bots/Brain.hpp"
#include "common/bots/LocalViewSource.hpp"

namespace mazerace::bots {

class LocalBot {
public:
    explicit LocalBot(std::unique_ptr<Brain> brain) : m_brain(std::move(brain)) {}

    Input decide(const World& world, const Visibility& vision, Seat seat) {
        m_feed.look(world, vision, seat);
        return m_brain->decide(m_feed.view(), m_feed.maze());
    }

private:
    std::unique_ptr<Brain> m_brain;
    LocalViewSource m_feed;
};

/// The dice of a built-in bot, so that a seed decides the whole match.
inline Random diceFor(std::string_view seed, Seat seat) {
    return {seed, "bot", 0, seat};
}

} // namespace mazerace::bots
