#include "client/ui/screens/replays/ReplayControls.hpp"

#include "client/core/watch/ReplayPlayer.hpp"
#include "client/look/words/TextFormat.hpp"
#include "client/ui/screens/replays/TimelineBar.hpp"

namespace mazerace::client {
namespace {

constexpr double skipTicks = 5 * ticksPerSecond;
constexpr double leadInTicks = ticksPerSecond; ///< So that an event is seen to happen.

void changeSpeed(const Page& page, int step) {
    const auto& speeds = ReplayPlayer::speeds;
    const auto index = std::ranges::lower_bound(speeds, page.frame().playback->speed) - speeds.begin() + step;
    if (index >= 0 && index < std::ssize(speeds)) {
        page.action(action::SetSpeed{speeds.at(static_cast<std::size_t>(index))});
    }
}

void moveSideways(const Page& page, int way, bool pad) {
    const Playback& playback = *page.frame().playback;
    // A gamepad has no buttons to spare for single steps.
    const bool stepping = pad && playback.paused && playback.tick < playback.outline->lastTick;
    page.action(stepping ? UiAction(action::StepTicks{way}) : UiAction(action::Seek{playback.tick + way * skipTicks}));
}

/// False if the command is not the timeline's.
bool obeyInReplay(const Page& page, const Command& command) {
    using Kind = Command::Kind;
    const Playback& playback = *page.frame().playback;
    const bool pad = command.device == Device::Gamepad;
    if (command.kind == Kind::Confirm && (pad || command.key == "space")) {
        page.action(action::Pause{!playback.paused});
    } else if (command.kind == Kind::Left || command.kind == Kind::Right) {
        moveSideways(page, command.kind == Kind::Left ? -1 : 1, pad);
    } else if (!pad && (command.kind == Kind::Up || command.kind == Kind::Down)) {
        changeSpeed(page, command.kind == Kind::Up ? 1 : -1);
    } else if (command.kind == Kind::Home || command.kind == Kind::End) {
        page.action(action::Seek{command.kind == Kind::Home ? 0.0 : playback.outline->lastTick});
    } else if (command.key == "comma" || command.key == "period") {
        page.action(action::StepTicks{command.key == "comma" ? -1 : 1});
    } else if (command.key == "n" || command.key == "p") {
        seekMark(page, command.key == "n");
    } else {
        return false;
    }
    return true;
}

/// The row under the bar.
class Transport {
public:
    Transport(const Page& page, Box row) : m_page(&page), m_row(row) {}

    void show() {
        const Playback& playback = *m_page->frame().playback;
        showSkip(-1);
        showStep(-1);
        showPause(playback.paused);
        showStep(1);
        showSkip(1);
        showSpeeds(playback.speed);

        Canvas& canvas = m_page->canvas;
        canvas.text(raceTimeText(static_cast<float>(playback.tick / ticksPerSecond)), leftOf(cutLeft(m_row, 84, 0), 10),
                    {19, ink::bright});
        canvas.text("/ " + clockText(real(playback.outline->lastTick) / ticksPerSecond), leftOf(cutLeft(m_row, 64, 0)),
                    {17, ink::faint});
        const bool warning = m_help.empty() && playback.outline->cutShort;
        const std::string note = warning ? "This recording was cut short" : m_help;
        canvas.text(note.empty() ? keysText(playback.paused) : note, m_row.centre(),
                    {16, warning ? ink::alarm : ink::faint, Align::Centre, m_row.width - 8});
    }

private:
    std::string label(std::string_view key) const { return m_page->ui.legend().key(key); }

    std::string keysText(bool paused) const {
        if (m_page->ui.device() == Device::Gamepad) {
            return m_page->ui.legend().button("a") + (paused ? " plays  ·  D-pad steps" : " pauses  ·  D-pad seeks");
        }
        const std::string steps = label("comma") + " and " + label("period") + " step";
        const std::string keys =
            (paused ? "Space plays  ·  " + steps : "Space pauses  ·  Arrows seek and set the speed") + "  ·  " +
            label("n") + " next event";
        return m_page->canvas.widthOf(keys, 16) < m_row.width - 8 ? keys : keys.substr(0, keys.find("  "));
    }

    bool pressed(Box box, const std::string& help, bool lit = false) {
        Ui& ui = m_page->ui;
        const bool hovered = ui.device() == Device::Mouse && box.contains(ui.pointer());
        drawPlate(m_page->canvas, box, {lit, hovered});
        m_help = hovered ? help : m_help;
        return hovered && ui.take(Command::Kind::Click);
    }

    void drawArrow(Float2 centre, float radius, int way) const {
        m_page->canvas.star(centre, radius, 3, 0.5F, ink::plain, real(way) / 4);
    }

    void showSkip(int way) {
        const Box box = cutLeft(m_row, 36, 3);
        if (pressed(box, way > 0 ? "Next event (" + label("n") + ")" : "Previous event (" + label("p") + ")")) {
            seekMark(*m_page, way > 0);
        }
        drawArrow(box.centre() - Float2(real(way) * 6, 0), 6.5F, way);
        drawArrow(box.centre() + Float2(real(way) * 3, 0), 6.5F, way);
    }

    void showStep(int way) {
        const Box box = cutLeft(m_row, 36, 3);
        if (pressed(box, way > 0 ? "Step on (" + label("period") + ")" : "Step back (" + label("comma") + ")")) {
            m_page->action(action::StepTicks{way});
        }
        drawArrow(box.centre() + Float2(real(way) * 2, 0), 6.5F, way);
        m_page->canvas.rectangle({box.centre().x - real(way) * 5.5F - 1.5F, box.centre().y - 6, 3, 12}, ink::plain);
    }

    void showPause(bool paused) {
        const Box box = cutLeft(m_row, 46, 3);
        if (pressed(box, paused ? "Play (Space)" : "Pause (Space)", true)) {
            m_page->action(action::Pause{!paused});
        }
        if (paused) {
            drawArrow(box.centre() - Float2(1, 0), 9, 1);
            return;
        }
        for (const float offset : {-6.5F, 2.0F}) {
            m_page->canvas.rectangle({box.centre().x + offset, box.centre().y - 7, 4.5F, 14}, ink::plain);
        }
    }

    void showSpeeds(double chosen) {
        for (std::size_t left = ReplayPlayer::speeds.size(); left > 0; --left) {
            const double speed = ReplayPlayer::speeds.at(left - 1);
            const std::string text = speedText(speed);
            const Box box = cutRight(m_row, m_page->canvas.widthOf(text, 16) + 16, 2);
            if (pressed(box, "Speed (Up and Down)", speed == chosen)) {
                m_page->action(action::SetSpeed{speed});
            }
            m_page->canvas.text(text, box.centre(), {16, speed == chosen ? ink::bright : ink::faint, Align::Centre});
        }
    }

    const Page* m_page;
    Box m_row;
    std::string m_help; ///< For the button that the mouse is on.
};

} // namespace

std::string speedText(double speed) {
    return fmt::format("{:g}×", speed);
}

bool seekMark(const Page& page, bool forwards) {
    const Playback& playback = *page.frame().playback;
    // While it plays, going back passes over the stop that it has only just left.
    const double from = playback.tick - (forwards || playback.paused ? 0 : playback.speed * ticksPerSecond / 2);
    std::optional<double> nearest;
    const auto consider = [&](Tick event) {
        const double stop = std::max(0.0, event - leadInTicks);
        if ((forwards ? stop > from : stop < from) && (!nearest || std::abs(stop - from) < std::abs(*nearest - from))) {
            nearest = stop;
        }
    };
    std::ranges::for_each(playback.outline->marks, consider, &Playback::Mark::tick);
    std::ranges::for_each(playback.outline->floors, consider, &Playback::Floor::startsAt);
    if (nearest) {
        page.action(action::Seek{*nearest});
    }
    return nearest.has_value();
}

void ReplayControls::show(const Page& page, Box box) {
    Ui& ui = page.ui;
    if (ui.command() && !ui.activity().typing && obeyInReplay(page, *ui.command())) {
        ui.useCommand();
    }
    page.canvas.panel(box, ink::brass, 0.94F);
    Box inside = shrunk(box, 14, 7);
    Transport(page, cutBottom(inside, 28, 6)).show();
    const TimelineBar bar{*page.frame().playback, inside, page.frame().spectatorScene->traits};
    bar.draw(page.canvas);

    const bool onPanel = ui.device() == Device::Mouse && box.contains(ui.pointer());
    const bool onBar = onPanel && ui.pointer().y < inside.bottom() + 3;
    if (onPanel && ui.take(Command::Kind::Click) && onBar) {
        m_drag = Drag{(m_drag && m_drag->wasPlaying) || !bar.playback.paused};
        page.action(action::Pause{true});
    }
    if (onBar || m_drag) {
        bar.explain(page.canvas, ui.pointer());
    }
    followDrag(page, inside);
}

void ReplayControls::followDrag(const Page& page, Box bar) {
    if (!m_drag) {
        return;
    }
    const Playback& playback = *page.frame().playback;
    if (const double tick = TimelineBar{playback, bar}.tickAt(page.ui.pointer().x); tick != m_drag->tick) {
        m_drag->tick = tick;
        page.action(action::Seek{tick});
    }
    if (page.ui.mouseHeld()) {
        return;
    }
    if (m_drag->wasPlaying && m_drag->tick < playback.outline->lastTick) {
        page.action(action::Pause{false});
    }
    m_drag.reset();
}

} // namespace mazerace::client
