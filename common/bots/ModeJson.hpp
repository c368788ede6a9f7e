// The parts of an observation that only some modes have.
#pragma once

#include "common/bots/JsonText.hpp"
#include "common/game/View.hpp"

namespace mazerace::bots {

/// The fields of an item, an enemy or the like, each after a comma. Nothing for a kind that is none of those.
std::optional<std::string> jsonActor(const Thing& thing, const View& view);

/// "null" in a mode that has none.
std::string jsonFighter(const View& view);
std::string jsonShip(const View& view);
std::string jsonRover(const View& view);
std::string jsonGuardian(const Guardian& guardian);

std::string jsonNoises(Noises noises);

} // namespace mazerace::bots
