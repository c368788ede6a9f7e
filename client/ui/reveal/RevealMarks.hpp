// The milestones that a mode retells in the reveal: a sign where each happened, and a card that says it in words.
#pragma once

#include "client/ui/ModeUi.hpp"
#include "client/ui/reveal/RevealRoutes.hpp"

namespace mazerace::client {

class RevealMarks {
public:
    explicit RevealMarks(const RevealView& view);

    /// With the gap above it, and 0 if there is nothing to tell.
    float cardHeight(bool beside) const;

    void drawSigns(Canvas& canvas, const Placements& placements, const RevealRoutes::Moment& moment) const;
    /// Cuts its room off the bottom of the layout's panel.
    void drawCard(Canvas& canvas, RevealLayout& layout, float raceSeconds, float opacity) const;

private:
    struct Mark : RevealMilestone {
        MilestoneText told;
        int livery = 0;
        int pile = 0; ///< How many earlier ones lie on its tile.
    };

    /// Marks that read alike share one.
    struct Line {
        MilestoneText told;
        std::vector<float> seconds;
    };

    std::vector<Mark> m_marks;
    std::vector<Line> m_lines;
};

} // namespace mazerace::client
