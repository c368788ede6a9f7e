// Thins a crowded fight to what an ear can follow. Each rank has places of its own, so that no amount of shooting can
// keep a warning out, and the rest is played more softly while a warning sounds.
#pragma once

#include "client/audio/Sounds.hpp"

#include <random>
#include <vector>

namespace mazerace::client {

class Throng {
public:
    /// How many of each rank may sound at once.
    struct Places {
        int warnings = 0;
        int blows = 0;
        int details = 0;
    };

    static constexpr int mostAlike = 3;

    explicit Throng(Places places) : m_places(places) {}

    /// Call it for every frame. It adds to `plays` those that there is a place for, choosing the loudest.
    void admit(std::vector<Play> wanted, float elapsedSeconds, std::vector<Play>& plays);

    /// Never quite the same pitch twice, except for a warning, which has to be recognised, and for music.
    Play varied(Play play);

private:
    struct Sounding {
        Play play;
        float seconds = 0; ///< Since it began.
    };

    bool hasPlaceFor(const Play& play) const;
    int countOf(Rank rank) const;
    int countOf(Effect effect) const;

    Places m_places;
    std::vector<Sounding> m_sounding;
    std::minstd_rand m_variety;
};

} // namespace mazerace::client
