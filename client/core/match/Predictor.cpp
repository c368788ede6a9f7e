#include "client/core/match/Predictor.hpp"

#include "common/sim/Walking.hpp"

namespace mazerace::client {

Predictor::Predictor(const Mode& mode, const View& view, const KnownMaze& maze)
    : m_mode(&mode),
      m_confirmed(view),
      m_world(worldFromView(mode.traits(), view, maze)),
      m_predicted(view),
      m_positionBefore(view.position) {}

Events Predictor::simulate(Input input) {
    Inputs inputs;
    inputs[m_confirmed.seat] = input;
    m_positionBefore = place().position;
    return m_mode->predict(m_world, inputs);
}

Events Predictor::step(Input input) {
    m_inputs.push_back(input);
    Events events = simulate(input);
    for (Event& each : events) {
        each.tick = m_world.tick;
    }
    m_predicted = viewAfter(std::move(m_predicted), m_world);
    return events;
}

std::optional<Vec> Predictor::reconcile(const View& view, const KnownMaze& maze, const Events& news) {
    const Transform before = place();
    // A wisp is still flying when the last racer's finish ends the floor.
    const bool landed = view.score().finishedAt && view.stage.endsAt != m_confirmed.stage.endsAt;
    const bool moved = view.stage.floor != m_confirmed.stage.floor || (inTransit() && view.maze != m_confirmed.maze) ||
                       happened(news, event::respawned);
    const auto confirmedInputs = std::min<std::ptrdiff_t>(view.tick - m_confirmed.tick, std::ssize(m_inputs));
    m_inputs.erase(m_inputs.begin(), m_inputs.begin() + confirmedInputs);
    m_confirmed = view;
    m_world = worldFromView(m_mode->traits(), view, maze);
    m_positionBefore = view.position;
    for (const Input input : m_inputs) {
        simulate(input);
    }
    m_predicted = viewAfter(view, m_world);

    if (moved || landed || place() == before) {
        return std::nullopt;
    }
    return view.lap().nearest(before.position, place().position) - place().position;
}

} // namespace mazerace::client
