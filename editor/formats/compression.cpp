#include "formats/compression.hpp"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <array>
#include <memory>

namespace colisa {

bool decompressZlib(const QByteArray& packed, const ByteSink& take) {
    constexpr int zlibOrGzip = MAX_WBITS + 32;
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    int status = inflateInit2(&stream, zlibOrGzip);
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> ending(&stream, inflateEnd);
    for (std::array<char, 16384> buffer{}; status == Z_OK;) {
        stream.next_out = reinterpret_cast<Bytef*>(buffer.data());
        stream.avail_out = buffer.size();
        status = inflate(&stream, Z_NO_FLUSH);
        take(QByteArrayView(buffer.data(),
                            static_cast<qsizetype>(buffer.size() - stream.avail_out)));
    }
    return status == Z_STREAM_END;
}

bool decompressZstd(const QByteArray& packed, const ByteSink& take) {
    const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(),
                                                                       ZSTD_freeDCtx);
    ZSTD_inBuffer input{packed.data(), static_cast<std::size_t>(packed.size()), 0};
    for (std::array<char, 16384> buffer{};;) {
        ZSTD_outBuffer output{buffer.data(), buffer.size(), 0};
        const std::size_t wanted = ZSTD_decompressStream(context.get(), &output, &input);
        if (ZSTD_isError(wanted) != 0) {
            return false;
        }
        take(QByteArrayView(buffer.data(), static_cast<qsizetype>(output.pos)));
        if (input.pos == input.size && (wanted == 0 || output.pos < output.size)) {
            return wanted == 0;
        }
    }
}

} // namespace colisa
