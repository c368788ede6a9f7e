// The figures behind F3. It turns the running totals of bytes into rates, one second at a time.
#pragma once

#include "client/core/ClientFrame.hpp"
#include "client/ui/Canvas.hpp"

#include <fmt/core.h>

namespace mazerace::client {

class NetworkPanel {
public:
    /// Call every frame, shown or not, so that the rates are ready.
    void advance(const NetworkView& network, float elapsed) {
        m_seconds += elapsed;
        if (m_seconds >= 1) {
            // The totals start again with a new connection.
            m_rateIn = std::max(0.0F, real(network.bytesIn - m_before.bytesIn) / m_seconds);
            m_rateOut = std::max(0.0F, real(network.bytesOut - m_before.bytesOut) / m_seconds);
            m_before = network;
            m_seconds = 0;
        }
    }

    void draw(Canvas& canvas, const NetworkView& network) const {
        const std::vector<std::pair<const char*, std::string>> rows{
            {"Ping", fmt::format("{:.0f} ms", network.pingMs)},
            {"Jitter", fmt::format("{:.1f} ms", network.jitterMs)},
            {"Loss in", fmt::format("{:.1f}%", network.lossIn * 100)},
            {"Loss out", fmt::format("{:.1f}%", network.lossOut * 100)},
            {"Input buffer", fmt::format("{:.0f} ms", network.inputBufferMs)},
            {"Interpolation", fmt::format("{:.0f} ms", network.interpolationMs)},
            {"Snapshots", std::to_string(network.snapshots)},
            {"Corrections", std::to_string(network.corrections)},
            {"Received", fmt::format("{:.0f} B/s", m_rateIn)},
            {"Sent", fmt::format("{:.0f} B/s", m_rateOut)}};

        const float height = 22 + 23 * real(rows.size());
        const Box box{16, (canvas.size().y - height) / 2, 244, height}; // Below the HUD's panels.
        canvas.panel(box);
        float y = box.top + 23;
        for (const auto& [label, value] : rows) {
            canvas.text(label, {box.left + 16, y}, {17, ink::faint});
            canvas.text(value, {box.right() - 16, y}, {17, ink::bright, Align::Right});
            y += 23;
        }
    }

private:
    NetworkView m_before;
    float m_seconds = 0;
    float m_rateIn = 0;
    float m_rateOut = 0;
};

} // namespace mazerace::client
