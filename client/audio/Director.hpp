// Decides what is heard, by comparing each frame with those before. It touches no device, file or clock.
#pragma once

#include "client/audio/Battle.hpp"
#include "client/audio/Commentary.hpp"
#include "client/audio/Haunting.hpp"
#include "client/audio/Ringside.hpp"
#include "client/audio/Showdown.hpp"
#include "client/audio/Surroundings.hpp"
#include "client/audio/Thrusters.hpp"
#include "client/core/Frame.hpp"

namespace mazerace::client {

struct Directions {
    std::vector<Play> plays;      ///< To start now.
    bool charging = false;        ///< Effect::Charge is cut short once this is false.
    Thrusters::Loops thrusters{}; ///< As they are to sound from now on.
    std::size_t tune = titleTune;
    float musicLevel = 1; ///< Lower while a jingle has the stage.
};

class Director {
public:
    /// `frame` is null in the title menus.
    Directions update(const Frame* frame, float elapsedSeconds);

private:
    /// What has been heard of one floor. Clocks and predictions can step back, and nothing must play twice for that.
    struct Floor {
        int serial = 0;
        Scene::Phase furthest = Scene::Phase::Countdown;
        int countedFrom = 4; ///< The next tick is for a second below this.
        int hurriedFrom = 11;
        bool charging = false;
        bool lit = false;
        Surroundings surroundings;
        Battle battle;
        Showdown showdown;
        Haunting haunting;
    };

    void followFloor(const Frame& frame, float elapsedSeconds, Directions& directions);
    void followShowing(const Frame& frame, float elapsedSeconds, Directions& directions);
    void followClocks(const Scene& scene, std::vector<Play>& plays);

    std::optional<Floor> m_floor;
    std::optional<int> m_cut; ///< While the floor is one that is watched.
    Commentary m_commentary;
    Ringside m_ringside;
    Thrusters m_thrusters;
    bool m_onPodium = false;
    float m_jingleSeconds = 0;
};

} // namespace mazerace::client
