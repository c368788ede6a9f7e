// A brain that sits beside the world rather than across a network. It is still shown only its racer's View.
#pragma once

#include "common/bots/Brain.hpp"
#include "common/game/Vision.hpp"

namespace mazerace::bots {

class Driver {
public:
    explicit Driver(std::unique_ptr<Brain> brain) : m_brain(std::move(brain)) {}

    Input decide(const World& world, const Vision& vision, Seat seat);

private:
    std::unique_ptr<Brain> m_brain;
    Atlas m_atlas;
    View m_view;
};

/// The dice of a built-in bot, so that a seed decides the whole match.
inline Random diceFor(std::string_view seed, Seat seat) {
    return {seed, "bot", 0, seat};
}

} // namespace mazerace::bots
