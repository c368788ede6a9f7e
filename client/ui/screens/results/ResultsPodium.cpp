#include "client/look/sprites/SpriteBatch.hpp"
#include "client/ui/ModeUi.hpp"
#include "client/ui/screens/results/ResultsTables.hpp"

namespace mazerace::client {
namespace {

/// The podium is designed at this size, and scaled to its box.
constexpr float designWidth = 440;
constexpr float designHeight = 350;

void drawBeam(Canvas& canvas, Float2 foot, float top, float width, Rgba colour) {
    const Float2 centre(foot.x, (top + foot.y) / 2);
    const float half = (foot.y - top) / 2;
    for (const float share : {0.5F, 0.38F}) {
        const float wide = width * share;
        canvas.polygon(
            centre,
            std::array{Float2(-wide / 4, -half), Float2(wide / 4, -half), Float2(wide, half), Float2(-wide, half)},
            colour);
    }
}

void drawBlock(Canvas& canvas, Box block, Rgba medal, float scale) {
    const Rgb stone = mix(Rgb(0.17F, 0.15F, 0.23F), toRgb(medal), 0.16F);
    canvas.rectangle(block, toColour(stone * 0.5F));
    const float course = 18 * scale;
    const float brick = block.width / 3;
    for (int row = 0; real(row + 1) * course <= block.height + course - 3; ++row) {
        const float top = block.top + real(row) * course;
        for (int column = 0; column < 3 + row % 2; ++column) {
            const float start = block.left + brick * (real(column) - real(row % 2) / 2);
            const float left = std::max(block.left, start + 1);
            canvas.rectangle({left, top, std::min(block.right(), start + brick - 1) - left,
                              std::min(course - 2, block.bottom() - top)},
                             toColour(stone * (0.85F + 0.3F * chanceOf(row, column) - 0.04F * real(row))));
        }
    }
    canvas.rectangle({block.left, block.top + 6, block.width, 4}, faded(ink::night, 0.5F));
    canvas.rectangle({block.left - 3, block.top, block.width + 6, 6}, medal);
}

void drawStep(Canvas& canvas, const ResultRow& row, const ModeUi& mode, Float2 foot, float ceiling, float scale,
              float seconds) {
    const float rank = real(std::clamp(row.place, 1, 3));
    const float risen = smoothStep(0, 0.5F, seconds - 0.25F * (3 - rank)); // The winner last.
    const float height = (156 - 34 * rank) * scale * mix(0.4F, 1.0F, risen);
    const Box block{foot.x - 63 * scale, foot.y - height, 126 * scale, height};
    const Rgba medal = medalColour(row.place);
    const bool winner = row.place == 1 && row.points > 0;
    drawBeam(canvas, {foot.x, block.top}, ceiling, block.width, faded(medal, (winner ? 0.08F : 0.035F) * risen));
    drawBlock(canvas, block, medal, scale);
    canvas.text(std::to_string(row.place), block.centre() + Float2(0, 4),
                {std::round(8.5F * scale) * 4, medal, Align::Centre, 100, true});

    // Sprites are enlarged by a whole number of the window's pixels, which decides where the feet come.
    const float unitsPerPixel = canvas.toUnits({1, 1}).x;
    const float zoom = std::max(1.0F, std::round(5 * scale / unitsPerPixel)) * unitsPerPixel;
    const float hop = winner ? 3 * zoom * std::abs(std::sin(seconds * 4)) * risen : 0;
    const Float2 body(foot.x, block.top - 10.5F * zoom - hop);
    const float solidity = row.ghost ? 0.5F : 1;
    if (mode.drawPortrait != nullptr) {
        mode.drawPortrait(canvas, row.livery, body, zoom);
    } else {
        canvas.sprite(racerFrame(row.livery, {}, false), body, zoom, faded(white, solidity));
        canvas.sprite(racerFrame(row.livery, {}, true), body, zoom, faded(liveryColour(row.livery), solidity));
        canvas.sprite(torchFrame(seconds + real(row.livery)), body + Float2(6 * zoom, 0), zoom);
    }
    canvas.name(row.name, {foot.x, foot.y + 20},
                {scale < 0.85F ? 17.0F : 21.0F, ink::bright, Align::Centre, 132 * scale});
}

void drawConfetti(Canvas& canvas, Box box, float seconds) {
    for (int piece = 0; piece < 44; ++piece) {
        const float falls = (seconds - 0.8F) * (0.16F + 0.14F * chanceOf(piece, 0)) - chanceOf(piece, 1) * 0.8F;
        const float down = falls - std::floor(falls);
        const Float2 at(box.left + 24 + (box.width - 48) * chanceOf(piece, 2) +
                            10 * std::sin(seconds * 2 + real(piece)),
                        box.top + 10 + down * (box.height - 50));
        const float opacity = falls > 0 ? smoothStep(0, 0.08F, down) * smoothStep(1, 0.75F, down) : 0;
        canvas.star(at, 4.5F, 2, 0.3F + 0.5F * pulse(seconds + real(piece) * 0.3F, 0.8F),
                    faded(piece % 3 == 0 ? coinColour : liveryColour(piece), opacity),
                    seconds * 0.4F + chanceOf(piece, 3));
    }
}

} // namespace

void drawSteps(Canvas& canvas, const ResultsView& results, Box box, float seconds) {
    constexpr std::array offsets{0.0F, -136.0F, 136.0F};
    const float scale = std::clamp(std::min(box.width / designWidth, box.height / designHeight), 0.3F, 1.4F);
    canvas.panel(box, ink::brass, 0.94F);
    if (!results.rows.empty() && results.rows.front().points > 0) {
        drawConfetti(canvas, box, seconds);
    }
    for (std::size_t index = 0; index < std::min(offsets.size(), results.rows.size()); ++index) {
        drawStep(canvas, results.rows[index], uiOf(*results.traits),
                 {box.centre().x + offsets.at(index) * scale, box.bottom() - 44}, box.top + 2, scale, seconds);
    }
}

void drawAwards(Canvas& canvas, const ResultsView& results, Box& area, float seconds) {
    constexpr float gap = 8;
    constexpr float height = 54;
    constexpr float narrowest = 210;
    const int count = static_cast<int>(results.awards.size());
    if (count == 0) {
        return;
    }
    const int rows = (count - 1) / std::max(1, floored(area.width / narrowest)) + 1;
    const int columns = (count - 1) / rows + 1;
    const Box all = cutBottom(area, (height + gap) * real(rows) - gap, gap);
    const float width = (all.width + gap) / real(columns) - gap;
    for (int index = 0; const auto& [title, detail, name, livery] : results.awards) {
        const int row = index / columns;
        const Box box{all.left + (width + gap) * real(index % columns), all.top + (height + gap) * real(row), width,
                      height};
        const float opacity =
            smoothStep(0, 0.3F, seconds - 0.9F - 0.25F * real(index++)); // After the winner has risen.
        canvas.panel(box, ink::brass, 0.94F);
        canvas.text(title, {box.centre().x, box.top + 17}, {18, faded(coinColour, opacity), Align::Centre, width - 16});

        const float detailWidth = std::min(canvas.widthOf(detail, 17) + 1, width / 2);
        const float nameWidth = std::min(canvas.widthOf(name, 18) + 1, width - detailWidth - 50);
        const Float2 at(box.centre().x - (nameWidth + detailWidth + 30) / 2, box.top + 38);
        canvas.marker(livery, at + Float2(7, 0), 7, opacity);
        canvas.text(name, at + Float2(20, 0), {18, faded(ink::bright, opacity), Align::Left, nameWidth});
        canvas.text(detail, at + Float2(nameWidth + 30, 0), {17, faded(ink::plain, opacity), Align::Left, detailWidth});
    }
}

} // namespace mazerace::client
