#include "client/audio/Throng.hpp"

#include <cmath>
#include <tuple>

namespace mazerace::client {
namespace {

// Two of one sound that are closer than both of these are heard as one, twice as loud.
constexpr float twinSeconds = 0.06F;
constexpr float twinPan = 0.6F;

constexpr float gainUnderWarning = 0.6F;

} // namespace

void Throng::admit(std::vector<Play> wanted, float elapsedSeconds, std::vector<Play>& plays) {
    for (Sounding& sounding : m_sounding) {
        sounding.seconds += elapsedSeconds;
    }
    std::erase_if(m_sounding, [](const Sounding& sounding) {
        return sounding.seconds >= std::max(twinSeconds, fileOf(sounding.play.effect).loudSeconds);
    });

    std::ranges::sort(wanted, {},
                      [](const Play& play) { return std::tuple(fileOf(play.effect).rank, -play.gain, play.effect); });
    for (Play play : wanted) {
        if (!hasPlaceFor(play)) {
            continue;
        }
        play.gain /= std::sqrt(static_cast<float>(1 + countOf(play.effect)));
        if (fileOf(play.effect).rank > Rank::Warning && countOf(Rank::Warning) > 0) {
            play.gain *= gainUnderWarning;
        }
        m_sounding.push_back({play});
        plays.push_back(varied(play));
    }
}

Play Throng::varied(Play play) {
    if (fileOf(play.effect).rank > Rank::Warning) {
        play.pitch *= 0.95F + static_cast<float>(m_variety() % 11) / 100;
    }
    return play;
}

bool Throng::hasPlaceFor(const Play& play) const {
    const auto isTwin = [&](const Sounding& other) {
        return other.play.effect == play.effect && other.seconds < twinSeconds &&
               std::abs(other.play.pan - play.pan) < twinPan;
    };
    if (countOf(play.effect) >= mostAlike || std::ranges::any_of(m_sounding, isTwin)) {
        return false;
    }
    const Rank rank = fileOf(play.effect).rank;
    switch (rank) {
    case Rank::Warning:
        return countOf(rank) < m_places.warnings;
    case Rank::Blow:
        return countOf(rank) < m_places.blows;
    case Rank::Detail:
        return countOf(rank) < m_places.details;
    case Rank::Always:
        break;
    }
    return true;
}

int Throng::countOf(Rank rank) const {
    const auto rankOf = [](const Sounding& sounding) { return fileOf(sounding.play.effect).rank; };
    return static_cast<int>(std::ranges::count(m_sounding, rank, rankOf));
}

int Throng::countOf(Effect effect) const {
    const auto effectOf = [](const Sounding& sounding) { return sounding.play.effect; };
    return static_cast<int>(std::ranges::count(m_sounding, effect, effectOf));
}

} // namespace mazerace::client
