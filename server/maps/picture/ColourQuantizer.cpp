#include "server/maps/picture/ColourQuantizer.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace mazerace::maps::picture {
namespace {

constexpr std::size_t paletteSize = 256;
constexpr unsigned binBits = 6;

using Channels = std::array<double, 3>;

/// Some pixels: first those of nearly one colour, then those of a group of such bins.
struct Bin {
    Channels sums{};
    double count = 0;

    double mean(std::size_t channel) const { return sums[channel] / count; }
    void add(const Bin& other) {
        std::ranges::transform(sums, other.sums, sums.begin(), std::plus());
        count += other.count;
    }
};

Channels channelsOf(Colour colour) {
    return {static_cast<double>(colour >> 16U), static_cast<double>(colour >> 8U & 255U),
            static_cast<double>(colour & 255U)};
}

std::size_t binOf(Colour colour) {
    const auto top = [&](unsigned shift) { return (colour >> shift & 255U) >> (8 - binBits); };
    return top(16) << 2 * binBits | top(8) << binBits | top(0);
}

/// Bins that will share a colour.
struct Cluster {
    explicit Cluster(std::span<Bin> members) : bins(members) {
        for (const Bin& bin : bins) {
            total.add(bin);
        }
        for (std::size_t each = 0; each < 3 && bins.size() > 1; ++each) {
            double squares = 0;
            for (const Bin& bin : bins) {
                const double off = bin.mean(each) - total.mean(each);
                squares += bin.count * off * off;
            }
            if (squares > error) {
                error = squares;
                channel = each;
            }
        }
    }

    Colour colour() const {
        const auto rounded = [&](std::size_t each) { return static_cast<Colour>(std::lround(total.mean(each))); };
        return rounded(0) << 16U | rounded(1) << 8U | rounded(2);
    }

    std::span<Bin> bins;
    Bin total;
    std::size_t channel = 0; ///< The one that varies most.
    double error = 0;
};

/// Again and again, splits the cluster that is worst served by one colour.
std::vector<Colour> chooseColours(std::vector<Bin> bins) {
    std::erase_if(bins, [](const Bin& bin) { return bin.count == 0; });
    std::vector<Cluster> clusters{Cluster(bins)};
    while (clusters.size() < paletteSize) {
        Cluster& worst = *std::ranges::max_element(clusters, {}, &Cluster::error);
        const auto upper = std::ranges::partition(
            worst.bins, [&](const Bin& bin) { return bin.mean(worst.channel) < worst.total.mean(worst.channel); });
        if (upper.empty() || upper.size() == worst.bins.size()) {
            break;
        }
        const Cluster half(worst.bins.last(upper.size()));
        worst = Cluster(worst.bins.first(worst.bins.size() - upper.size()));
        clusters.push_back(half);
    }
    std::vector<Colour> colours(clusters.size());
    std::ranges::transform(clusters, colours.begin(), &Cluster::colour);
    return colours;
}

std::optional<Indexed> indexExactly(std::span<const Colour> pixels) {
    Indexed indexed;
    std::map<Colour, std::uint8_t> indices;
    for (const Colour colour : pixels) {
        const auto found = indices.try_emplace(colour, static_cast<std::uint8_t>(indices.size())).first;
        if (indices.size() > paletteSize) {
            return std::nullopt;
        }
        indexed.palette.at(found->second) = colour;
        indexed.indices.push_back(found->second);
    }
    return indexed;
}

std::uint8_t nearestTo(const Bin& bin, const std::vector<Colour>& colours) {
    const Channels wanted{bin.mean(0), bin.mean(1), bin.mean(2)};
    const auto distance = [&](Colour colour) {
        const Channels has = channelsOf(colour);
        const Channels off{has[0] - wanted[0], has[1] - wanted[1], has[2] - wanted[2]};
        return off[0] * off[0] + off[1] * off[1] + off[2] * off[2];
    };
    return static_cast<std::uint8_t>(std::ranges::min_element(colours, {}, distance) - colours.begin());
}

} // namespace

Indexed reduceColours(std::span<const Colour> pixels) {
    if (std::optional<Indexed> exact = indexExactly(pixels)) {
        return std::move(*exact);
    }
    std::vector<Bin> bins(std::size_t{1} << 3 * binBits);
    for (const Colour colour : pixels) {
        bins[binOf(colour)].add({channelsOf(colour), 1});
    }
    const std::vector<Colour> colours = chooseColours(bins);
    std::vector<std::uint8_t> indexOfBin(bins.size());
    std::ranges::transform(bins, indexOfBin.begin(),
                           [&](const Bin& bin) { return bin.count > 0 ? nearestTo(bin, colours) : std::uint8_t{0}; });

    Indexed indexed;
    std::ranges::copy(colours, indexed.palette.begin());
    indexed.indices.resize(pixels.size());
    std::ranges::transform(pixels, indexed.indices.begin(), [&](Colour colour) { return indexOfBin[binOf(colour)]; });
    return indexed;
}

} // namespace mazerace::maps::picture
