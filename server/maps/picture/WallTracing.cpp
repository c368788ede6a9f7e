#include "server/maps/picture/WallTracing.hpp"

#include <cmath>
#include <set>

namespace mazerace::maps::picture {
namespace {

/// In pixels of the mask. A picture whose corridors are in this range keeps its size.
constexpr double narrowestCorridor = 15;
constexpr double widestCorridor = 24;
constexpr double usualCorridor = 18;

int floorOf(double value) {
    return static_cast<int>(std::floor(value));
}

bool fitsLimit(const MaskPlacement& frame) {
    return requireMapSize(frame.tiles().x, frame.tiles().y).has_value();
}

MaskPlacement frameOfBlocks(PixelBox box, const Blocks& blocks) {
    const auto overhang = [&](int low, int corner) {
        return ((low - corner) % blocks.side + blocks.side) % blocks.side;
    };
    box.low = box.low - Place{overhang(box.low.x, blocks.corner.x), overhang(box.low.y, blocks.corner.y)};
    return {box, static_cast<double>(tilePixels) / blocks.side, MaskPlacement::Style::Blocks};
}

class WallTracer {
public:
    WallTracer(const PixelInfos& dots, const MaskPlacement& frame)
        : m_dots(dots),
          m_frame(frame),
          m_shapes(frame.tiles(), openShape),
          m_size(cornerOf(frame.tiles())),
          m_drawn{dots.box().nearestTo(frame.box.low), frame.box.high} {}

    PixelMask run() {
        if (m_frame.style == MaskPlacement::Style::Blocks) {
            copyBlocks();
        } else {
            sample();
            if (m_frame.scale < 1 || m_frame.style == MaskPlacement::Style::Smooth) {
                joinWalls();
            }
        }
        return PixelMask(m_shapes);
    }

private:
    /// Between two pixels of the picture, for one row or column of the mask.
    struct Blend {
        int first = 0;
        int second = 0;
        int weight = 0; ///< Of the second, in 256ths.
        bool beyond = false;
    };

    void copyBlocks() {
        forEachTile(m_shapes.size(), [&](Tile tile) {
            if (m_dots[m_drawn.nearestTo(m_frame.placeOf(middleOf(tile)))].solid()) {
                m_shapes[tile] = solidShape;
            }
        });
    }

    std::vector<Blend> blendsAlong(int pixels, int low, int high) const {
        std::vector<Blend> blends;
        for (int pixel = 0; pixel < pixels; ++pixel) {
            const double at = low + (pixel + 0.5) / m_frame.scale;
            const bool smooth = m_frame.style == MaskPlacement::Style::Smooth;
            const int first = floorOf(smooth ? at - 0.5 : at);
            blends.push_back({std::clamp(first, low, high - 1), std::clamp(first + 1, low, high - 1),
                              smooth ? floorOf(256 * (at - 0.5 - first)) : 0, at >= high});
        }
        return blends;
    }

    int levelAt(Place place) const { return m_dots[place].sealed ? 0 : m_dots[place].level; }

    void sample() {
        const std::vector<Blend> columns = blendsAlong(m_size.x, m_drawn.low.x, m_drawn.high.x);
        const std::vector<Blend> rows = blendsAlong(m_size.y, m_drawn.low.y, m_drawn.high.y);
        std::vector<int> levels(static_cast<std::size_t>(m_drawn.high.x));
        for (int y = 0; y < m_size.y; ++y) {
            const Blend& row = rows[static_cast<std::size_t>(y)];
            for (int x = m_drawn.low.x; x < m_drawn.high.x; ++x) {
                levels[static_cast<std::size_t>(x)] =
                    row.beyond ? 0
                               : levelAt({x, row.first}) * (256 - row.weight) + levelAt({x, row.second}) * row.weight;
            }
            for (int left = 0; left < m_size.x; left += tilePixels) {
                unsigned bits = 0;
                for (int x = left; x < left + tilePixels; ++x) {
                    const Blend& column = columns[static_cast<std::size_t>(x)];
                    const int level = levels[static_cast<std::size_t>(column.first)] * (256 - column.weight) +
                                      levels[static_cast<std::size_t>(column.second)] * column.weight;
                    bits |= static_cast<unsigned>(column.beyond || level < PixelInfo::darkestFloor * 256 * 256)
                            << (x - left);
                }
                rowAt({left, y}) = static_cast<std::uint16_t>(bits);
            }
        }
    }

    std::uint16_t& rowAt(Pixel pixel) {
        return m_shapes[tileOf(pixel)][static_cast<std::size_t>(pixel.y % tilePixels)];
    }

    void fill(Pixel pixel) {
        if (m_shapes.contains(tileOf(pixel))) {
            rowAt(pixel) |= static_cast<std::uint16_t>(1U << (pixel.x % tilePixels));
        }
    }

    bool isSolid(Place place) const { return m_drawn.contains(place) && m_dots[place].solid(); }

    /// Sampling can miss a wall that is thin or pale, so lines are also drawn between the pixels along each wall's
    /// edge.
    void joinWalls() {
        forEachPlace(m_drawn, [&](Place place) {
            if (!isSolid(place) || std::ranges::all_of(sides, [&](Place side) { return isSolid(place + side); })) {
                return;
            }
            fill(m_frame.pixelOf(place));
            for (const Place step : {Place{1, 0}, Place{0, 1}, Place{1, 1}, Place{-1, 1}}) {
                const bool joinedAlready =
                    step.x != 0 && step.y != 0 && (isSolid(place + Place{step.x, 0}) || isSolid(place + Place{0, 1}));
                if (isSolid(place + step) && !joinedAlready) {
                    drawLine(m_frame.pixelOf(place), m_frame.pixelOf(place + step));
                }
            }
        });
    }

    /// By side steps only, so that light does not leak through its corners.
    void drawLine(Pixel from, Pixel to) {
        while (from != to) {
            const Pixel left = to - from;
            from = from + (std::abs(left.x) >= std::abs(left.y) ? Pixel{sign(left.x), 0} : Pixel{0, sign(left.y)});
            fill(from);
        }
    }

    const PixelInfos& m_dots;
    MaskPlacement m_frame;
    Grid<TileShape> m_shapes;
    Pixel m_size;
    PixelBox m_drawn; ///< The frame's box, less what a block overhangs the picture.
};

} // namespace

Tile MaskPlacement::tiles() const {
    constexpr double rounding = 1e-6;
    const auto along = [&](int places) { return static_cast<int>(std::ceil(places * scale / tilePixels - rounding)); };
    return {along(box.size().x), along(box.size().y)};
}

Pixel MaskPlacement::pixelOf(Place place) const {
    const Pixel pixel{floorOf((place.x - box.low.x + 0.5) * scale), floorOf((place.y - box.low.y + 0.5) * scale)};
    return style == Style::Blocks ? middleOf(tileOf(pixel)) : pixel;
}

Place MaskPlacement::placeOf(Pixel pixel) const {
    const double inset = style == Style::Blocks ? 0.01 : 0.5; // A tile's middle is then its block's.
    return box.nearestTo(box.low + Place{floorOf((pixel.x + inset) / scale), floorOf((pixel.y + inset) / scale)});
}

std::vector<MaskPlacement> framesFor(const WallDrawing& drawing, const MazeMeasurements& survey) {
    if (drawing.drawnByTool) {
        return {MaskPlacement{survey.box}};
    }
    if (survey.blocks) {
        return {frameOfBlocks(survey.box, *survey.blocks)};
    }
    const auto frameAt = [&](double scale) {
        return MaskPlacement{survey.box, scale,
                             survey.squared || scale <= 1 ? MaskPlacement::Style::Crisp : MaskPlacement::Style::Smooth};
    };
    double scale = usualCorridor / survey.corridor;
    if (survey.corridor >= narrowestCorridor && survey.corridor <= widestCorridor) {
        scale = 1;
    } else if (survey.squared && 2 * survey.corridor <= tilePixels) {
        scale = std::ceil(tilePixels / survey.corridor);
    }
    if (!fitsLimit(frameAt(scale))) {
        return {frameAt(std::min(scale, tilePixels / survey.corridor))};
    }
    std::vector<MaskPlacement> frames;
    for (const double growth : {1.0, 1.25, 1.5}) {
        if (fitsLimit(frameAt(scale * growth))) {
            frames.push_back(frameAt(scale * growth));
        }
    }
    return frames;
}

PixelMask traceWalls(const PixelInfos& dots, const MaskPlacement& frame) {
    return WallTracer(dots, frame).run();
}

Pixel traceMark(const PixelInfos& dots, const MaskPlacement& frame, const PixelMask& mask, Place place) {
    constexpr std::size_t mostTried = 20'000;
    std::set<Place> tried{place};
    for (std::deque<Place> open{place}; !open.empty() && !dots[place].solid(); open.pop_front()) {
        if (const Pixel pixel = frame.pixelOf(open.front()); !mask.solid(pixel)) {
            return pixel;
        }
        for (const Place side : sides) {
            const Place next = open.front() + side;
            if (dots.box().contains(next) && !dots[next].solid() && tried.size() < mostTried &&
                tried.insert(next).second) {
                open.push_back(next);
            }
        }
    }
    return frame.pixelOf(place);
}

} // namespace mazerace::maps::picture
