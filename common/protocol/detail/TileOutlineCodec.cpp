#include "common/protocol/detail/TileOutlineCodec.hpp"

#include <bit>
#include <cstdlib>

namespace mazerace::protocol::detail {
namespace {

constexpr int edgeBits = 4;

/// A bit for each pixel that differs from the one to its left.
unsigned edgesIn(unsigned row) {
    return (row ^ row << 1U) & 0xfffeU;
}

int takeLeftmostEdge(unsigned& edges) {
    const int edge = std::countr_zero(edges);
    edges &= edges - 1;
    return edge;
}

/// From the lowest bit of each byte.
class BitWriter {
public:
    void put(bool bit) {
        m_bytes.resize(m_count / 8 + 1);
        m_bytes.back() |= static_cast<std::uint8_t>((bit ? 1U : 0U) << m_count++ % 8);
    }

    void putNumber(int number, int bits) {
        for (int bit = 0; bit < bits; ++bit) {
            put((number >> bit & 1) != 0);
        }
    }

    /// That many zeros, and a one.
    void putTally(int count) { putNumber(1 << count, count + 1); }

    Bytes take() { return std::move(m_bytes); }

private:
    Bytes m_bytes;
    std::size_t m_count = 0;
};

class BitReader {
public:
    explicit BitReader(ByteView bytes) : m_bytes(bytes) {}

    /// Past the end there are only ones, so that every tally stops.
    bool get() {
        const std::size_t at = m_count++;
        return overran() || (m_bytes[at / 8] >> at % 8 & 1) != 0;
    }

    int getNumber(int bits) {
        int number = 0;
        for (int bit = 0; bit < bits; ++bit) {
            number |= (get() ? 1 : 0) << bit;
        }
        return number;
    }

    int getTally() {
        int count = 0;
        while (!get()) {
            ++count;
        }
        return count;
    }

    bool overran() const { return m_count > 8 * m_bytes.size(); }

private:
    ByteView m_bytes;
    std::size_t m_count = 0;
};

void putMoves(BitWriter& bits, unsigned old, unsigned edges) {
    const bool several = !std::has_single_bit(edges);
    while (edges != 0) {
        const int move = takeLeftmostEdge(edges) - takeLeftmostEdge(old);
        if (several) {
            bits.put(move != 0);
        }
        if (move != 0) {
            bits.put(move < 0);
            bits.putTally(std::abs(move) - 1);
        }
    }
}

/// The row that has these edges, each given by `nextEdge`.
template <typename NextEdge>
std::optional<unsigned> rowWith(bool startsSolid, int count, const NextEdge& nextEdge) {
    unsigned row = startsSolid ? 0xffffU : 0U;
    for (int last = 0; count > 0; --count) {
        const int edge = nextEdge();
        if (edge <= last || edge >= tilePixels) {
            return std::nullopt;
        }
        row ^= 0xffffU >> edge << edge;
        last = edge;
    }
    return row;
}

std::optional<unsigned> getMovedRow(BitReader& bits, unsigned above) {
    unsigned old = edgesIn(above);
    const int count = std::popcount(old);
    return rowWith((above & 1U) != 0, count, [&] {
        const int direction = count == 1 || bits.get() ? 1 - 2 * bits.getNumber(1) : 0;
        return takeLeftmostEdge(old) + (direction != 0 ? direction * (bits.getTally() + 1) : 0);
    });
}

} // namespace

Bytes outlineOf(const TileShape& shape) {
    BitWriter bits;
    unsigned above = 0;
    for (const unsigned row : shape) {
        unsigned edges = edgesIn(row);
        bits.put(row == above);
        if (row == above) {
            continue;
        }
        const bool moved = ((row ^ above) & 1U) == 0 && std::popcount(edges) == std::popcount(edgesIn(above));
        bits.put(moved);
        if (moved) {
            putMoves(bits, edgesIn(above), edges);
        } else {
            bits.put((row & 1U) != 0);
            bits.putTally(std::popcount(edges));
            while (edges != 0) {
                bits.putNumber(takeLeftmostEdge(edges), edgeBits);
            }
        }
        above = row;
    }
    return bits.take();
}

std::optional<TileShape> shapeOfOutline(ByteView outline) {
    BitReader bits(outline);
    TileShape shape{};
    std::optional<unsigned> above = 0;
    for (std::uint16_t& row : shape) {
        if (!bits.get()) {
            if (bits.get()) {
                above = getMovedRow(bits, *above);
            } else {
                const bool startsSolid = bits.get();
                above = rowWith(startsSolid, bits.getTally(), [&] { return bits.getNumber(edgeBits); });
            }
        }
        if (!above || bits.overran()) {
            return std::nullopt;
        }
        row = static_cast<std::uint16_t>(*above);
    }
    return shape;
}

} // namespace mazerace::protocol::detail
