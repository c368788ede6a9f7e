#include "client/ui/Menu.hpp"

#include "client/render/Livery.hpp"
#include "client/render/Sprites.hpp"

namespace mazerace::client {
namespace {

constexpr float headingHeight = 104;
constexpr float buttonPitch = 62;

} // namespace

std::optional<std::size_t> Menu::handle(const Command& command, const Canvas& canvas) {
    switch (command.kind) {
    case Command::Kind::Up:
        m_selected = (m_selected + m_labels.size() - 1) % m_labels.size();
        break;
    case Command::Kind::Down:
        m_selected = (m_selected + 1) % m_labels.size();
        break;
    case Command::Kind::Confirm:
        return m_selected;
    case Command::Kind::Point:
    case Command::Kind::Click:
        for (std::size_t index = 0; index < m_labels.size(); ++index) {
            if (button(canvas, index).contains(canvas.toUnits(command.pointer))) {
                m_selected = index;
                return command.kind == Command::Kind::Click ? std::optional(index) : std::nullopt;
            }
        }
        break;
    default:
        break;
    }
    return std::nullopt;
}

void Menu::draw(Canvas& canvas, float seconds) const {
    const Box box = frame(canvas);
    canvas.panel(box, ink::brass, 0.96F);
    canvas.text(m_heading, {box.centre().x, box.top + 44}, {34, ink::bright, Align::Centre});
    canvas.rule({box.centre().x, box.top + 78}, box.width - 80);
    for (std::size_t index = 0; index < m_labels.size(); ++index) {
        const Box place = button(canvas, index);
        const bool selected = index == m_selected;
        canvas.panel(place, selected ? coinColour : faded(ink::brass, 0.5F), 0);
        if (selected) {
            canvas.rectangle({place.left + 4, place.top + 4, place.width - 8, place.height - 8},
                             faded(ink::brass, 0.25F));
            canvas.sprite(coinFrame(seconds), {place.left + 30, place.centre().y}, 3);
        }
        canvas.text(m_labels[index], place.centre(), {24, selected ? ink::bright : ink::plain, Align::Centre});
    }
}

Box Menu::frame(const Canvas& canvas) const {
    return canvas.centred(400, headingHeight + buttonPitch * real(m_labels.size()) + 22);
}

Box Menu::button(const Canvas& canvas, std::size_t index) const {
    const Box box = frame(canvas);
    return {box.left + 36, box.top + headingHeight + buttonPitch * real(index), box.width - 72, 50};
}

} // namespace mazerace::client
