// The parts of an observation that only some modes have.
#pragma once

#include "common/bots/JsonText.hpp"
#include "common/game/View.hpp"

namespace mazerace::bots {

/// An item, an enemy or the like. Empty for a kind that is none of those.
std::string jsonActor(const Thing& thing, const View& view);

/// "null" in a mode that has none.
std::string jsonFighter(const View& view);
std::string jsonShip(const View& view);
std::string jsonRover(const View& view);
std::string jsonGuardian(const Guardian& guardian);

std::string jsonNoises(Noises noises);

} // namespace mazerace::bots
