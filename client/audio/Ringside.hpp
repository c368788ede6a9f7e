// What the audience hears of the fighting. Like the Commentary, it is everyone's, from no direction, and never a din.
#pragma once

#include "client/audio/Throng.hpp"
#include "client/core/Witness.hpp"
#include "client/core/watch/Showing.hpp"

#include <map>

namespace mazerace::client {

class Ringside {
public:
    /// Call it for every frame, even one that is not `audible`, so that nothing is left over to sound late.
    void listen(const Showing& showing, bool audible, float elapsedSeconds, std::vector<Play>& plays);

private:
    void hearMazes(const Showing& showing, std::vector<Play>& wanted);
    void hearFighters(const Showing& showing, std::vector<Play>& wanted);
    void hearDoors(const SpectatorView& spectacle, std::vector<Play>& wanted);
    void hearGuardian(Guardian guardian, std::vector<Play>& wanted);

    std::optional<int> m_cut;
    std::vector<Witness> m_witnesses; ///< One for each maze.
    std::map<Seat, int> m_health;
    std::map<Seat, int> m_doors;
    Guardian m_guardian;
    Throng m_throng{{.warnings = 2, .blows = 3, .details = 2}};
};

} // namespace mazerace::client
