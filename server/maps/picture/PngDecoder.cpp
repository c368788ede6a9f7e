#include "server/maps/picture/PngDecoder.hpp"

#include "common/base/Text.hpp"

#include <png.h>

#include <algorithm>
#include <csetjmp>
#include <new>

namespace mazerace::maps::picture {
namespace {

/// The pixels that one pass over an interlaced picture holds.
struct Pass {
    Place first;
    Place step{1, 1};
};

std::vector<Pass> passesOver(Place size, bool interlaced) {
    if (!interlaced) {
        return {Pass{}};
    }
    std::vector<Pass> passes;
    for (int pass = 0; pass < PNG_INTERLACE_ADAM7_PASSES; ++pass) {
        const Place first{PNG_PASS_START_COL(pass), PNG_PASS_START_ROW(pass)};
        if (first.x < size.x && first.y < size.y) {
            passes.push_back({first, {PNG_PASS_COL_OFFSET(pass), PNG_PASS_ROW_OFFSET(pass)}});
        }
    }
    return passes;
}

class PngDecoder {
public:
    explicit PngDecoder(std::string_view content)
        : m_unread(content),
          m_png(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, &onError, &onWarning)),
          m_info(png_create_info_struct(m_png)) {
        if (m_info == nullptr) {
            png_destroy_read_struct(&m_png, nullptr, nullptr);
            throw std::bad_alloc();
        }
    }
    PngDecoder(const PngDecoder&) = delete;
    PngDecoder& operator=(const PngDecoder&) = delete;
    ~PngDecoder() { png_destroy_read_struct(&m_png, &m_info, nullptr); }

    Result<Image> decode() {
        if (!attempt([&] { readHeader(); })) {
            return failure(m_error);
        }
        Result<Image> blank = blankImage(png_get_image_width(m_png, m_info), png_get_image_height(m_png, m_info));
        return std::move(blank).and_then([&](Image image) -> Result<Image> {
            if (!attempt([&] { askForRgba(); }) || !readRows(image) ||
                !attempt([&] { png_read_end(m_png, nullptr); })) {
                return failure(m_error);
            }
            return image;
        });
    }

private:
    /// libpng leaves by longjmp, so a step must hold nothing that has a destructor.
    template <typename Step>
    bool attempt(const Step& step) {
        if (setjmp(png_jmpbuf(m_png)) != 0) { // NOLINT(cert-err52-cpp)
            return false;
        }
        step();
        return true;
    }

    void readHeader() {
        static constexpr std::array<png_byte, 10> gammaChunks{'g', 'A', 'M', 'A', 0, 's', 'R', 'G', 'B', 0};
        png_set_read_fn(m_png, this, &onRead);
        png_set_crc_action(m_png, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT); // What is let pass differs by version.
        png_set_user_limits(m_png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);      // Ours come with a better message.
        png_set_keep_unknown_chunks(m_png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
        png_set_keep_unknown_chunks(m_png, PNG_HANDLE_CHUNK_AS_DEFAULT, gammaChunks.data(), 2);
        png_read_info(m_png, m_info);
    }

    void askForRgba() {
        png_set_alpha_mode(m_png, PNG_ALPHA_PNG, PNG_DEFAULT_sRGB);
        png_set_expand(m_png);
        png_set_scale_16(m_png);
        png_set_gray_to_rgb(m_png);
        png_set_add_alpha(m_png, 0xffff, PNG_FILLER_AFTER);
        png_read_update_info(m_png, m_info);
    }

    bool readRows(Image& image) {
        const Place size = image.box().size();
        std::vector<png_byte> rgba(png_get_rowbytes(m_png, m_info));
        for (const Pass& pass : passesOver(size, png_get_interlace_type(m_png, m_info) != PNG_INTERLACE_NONE)) {
            for (int y = pass.first.y; y < size.y; y += pass.step.y) {
                m_rowAllowance = 3 * rgba.size() + spareRowBytes;
                if (!attempt([&] { png_read_row(m_png, rgba.data(), nullptr); })) {
                    return false;
                }
                const png_byte* next = rgba.data();
                for (int x = pass.first.x; x < size.x; x += pass.step.x, next += 4) {
                    image[{x, y}] = Rgb8::onWhite(next);
                }
            }
        }
        m_rowAllowance.reset();
        return true;
    }

    static void onRead(png_structp png, png_bytep bytes, std::size_t count) {
        auto& self = *static_cast<PngDecoder*>(png_get_io_ptr(png));
        if (count > self.m_unread.size()) {
            self.m_error = "the PNG file is cut short";
            png_longjmp(png, 1);
        }
        if (self.m_rowAllowance && (png_get_io_state(png) & PNG_IO_CHUNK_DATA) != 0) {
            if (count > *self.m_rowAllowance) {
                png_error(png, "it holds far more data than its size needs");
            }
            *self.m_rowAllowance -= count;
        }
        std::copy_n(self.m_unread.begin(), count, bytes);
        self.m_unread.remove_prefix(count);
    }

    static void onError(png_structp png, png_const_charp message) {
        static_cast<PngDecoder*>(png_get_error_ptr(png))->m_error =
            "the PNG file is damaged: " + cleanText(message, longestMessage);
        png_longjmp(png, 1);
    }

    static void onWarning(png_structp /*png*/, png_const_charp /*message*/) {}

    static constexpr std::size_t longestMessage = 100;
    static constexpr std::size_t spareRowBytes = 32 * 1024;

    std::string_view m_unread;
    std::string m_error;

    /// The packed bytes that one row may still take. With the last row, libpng inflates whatever follows it.
    std::optional<std::size_t> m_rowAllowance;

    png_structp m_png;
    png_infop m_info;
};

} // namespace

bool isPng(std::string_view content) {
    return content.starts_with("\x89PNG"); // The rest of the signature is what a transfer as text damages.
}

Result<Image> decodePng(std::string_view content) {
    return PngDecoder(content).decode();
}

} // namespace mazerace::maps::picture
