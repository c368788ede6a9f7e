// The podium's awards. A mode names its own and says who did what on each floor, and the best over the match wins.
#pragma once

#include "common/sim/Input.hpp"

#include <map>
#include <span>
#include <string>
#include <vector>

namespace mazerace {

struct AwardType {
    std::string_view title;
    int least = 0;       ///< Less earns nothing.
    bool addsUp = false; ///< Otherwise a racer's best counts.
    std::string (*detail)(int value) = nullptr;
};

/// Something that counts towards an award. More is better.
struct Merit {
    const AwardType* type = nullptr; ///< In the mode's one array of them, whose order is the podium's.
    Seat seat = 0;
    int value = 0;
};

struct Award {
    std::string title;
    Seat seat = 0;
    std::string detail;

    friend bool operator==(const Award&, const Award&) = default;
};

class AwardBook {
public:
    static constexpr std::size_t mostAwards = 4;

    void add(std::span<const Merit> merits);

    /// One that is tied goes to nobody.
    std::vector<Award> awards() const;

private:
    std::map<const AwardType*, std::map<Seat, int>> m_values;
};

} // namespace mazerace
