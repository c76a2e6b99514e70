// Decodes a tile layer's data, in every encoding.
#include "formats/level/level.hpp"
#include "formats/tiled/element.hpp"

#include <QtEndian>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include <array>
#include <charconv>

namespace colisa::tiled {
namespace {

/// Takes bytes as they are decompressed, and can stop that at any size by throwing.
using ByteSink = std::function<void(QByteArrayView)>;

/// Both decompressors return false if the stream is damaged, or cut short. This also reads gzip.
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

/// A rectangle of cells: a whole layer, or a chunk of one.
class CellBlock {
public:
    CellBlock(const Element& sized, const Element& holder)
        : m_holder(holder), m_left(sized.integer("x", INT32_MIN, INT32_MAX)),
          m_top(sized.integer("y", INT32_MIN, INT32_MAX)),
          m_width(sized.integer("width", 0, INT32_MAX)),
          m_height(sized.integer("height", 0, INT32_MAX)) {
        if (size() > mostCells) {
            sized.fail(Message::tr("it claims %1 x %2 cells, but the limit is %3")
                           .arg(m_width, m_height, mostCells));
        }
    }

    std::int64_t size() const { return m_width * m_height; }

    void decode(const Element& data, const CellVisitor& visit) {
        const std::string encoding = data.attribute("encoding");
        if (!m_holder.gids.empty() || m_holder.text.empty()) {
            for (const std::uint32_t gid : m_holder.gids) {
                put(gid, visit);
            }
        } else if (encoding == "csv") {
            decodeCsv(visit);
        } else if (encoding == "base64") {
            decodeBase64(data.attribute("compression"), visit);
        } else {
            data.fail(Message::tr("the encoding %1 is unknown").arg(inQuotes(encoding)));
        }
        if (m_count < size()) {
            m_holder.fail(Message::tr("the data has %1 cells, but should have %2 x %3")
                              .arg(m_count, m_width, m_height));
        }
    }

private:
    void put(std::uint32_t gid, const CellVisitor& visit) {
        if (m_count == size()) {
            m_holder.fail(Message::tr("the data has more than the %1 x %2 cells that it should")
                              .arg(m_width, m_height));
        }
        if (gid != 0) {
            visit(m_left + m_count % m_width, m_top + m_count / m_width, gid);
        }
        ++m_count;
    }

    void decodeCsv(const CellVisitor& visit) {
        const std::string_view text = m_holder.text;
        constexpr std::string_view gaps = ", \t\r\n";
        for (std::size_t at = text.find_first_not_of(gaps); at < text.size();
             at = text.find_first_not_of(gaps, at)) {
            const std::string_view cell = text.substr(at, text.find_first_of(gaps, at) - at);
            std::uint32_t gid = 0;
            const auto [end, error] = std::from_chars(cell.data(), cell.data() + cell.size(), gid);
            if (error != std::errc() || end != cell.data() + cell.size()) {
                m_holder.fail(Message::tr("expected %1, but found %2")
                                  .arg(Message::tr("a tile's number"), inQuotes(cell)));
            }
            put(gid, visit);
            at += cell.size();
        }
    }

    void decodeBase64(const std::string& compression, const CellVisitor& visit) {
        QByteArray letters = QByteArray::fromStdString(m_holder.text);
        letters.removeIf([](char letter) { return letter >= 0 && letter <= ' '; });
        const auto packed =
            QByteArray::fromBase64Encoding(letters, QByteArray::AbortOnBase64DecodingErrors);
        if (!packed) {
            m_holder.fail(Message::tr("the %1 data is damaged").arg("base64"));
        }
        QByteArray waiting;
        const ByteSink take = [&](QByteArrayView bytes) {
            waiting += bytes;
            qsizetype at = 0;
            for (; at + 4 <= waiting.size(); at += 4) {
                put(qFromLittleEndian<std::uint32_t>(waiting.constData() + at), visit);
            }
            waiting = waiting.sliced(at);
        };
        bool whole = true;
        if (compression.empty()) {
            take(*packed);
        } else if (compression == "zlib" || compression == "gzip") {
            whole = decompressZlib(*packed, take);
        } else if (compression == "zstd") {
            whole = decompressZstd(*packed, take);
        } else {
            m_holder.fail(Message::tr("the compression %1 is unknown").arg(inQuotes(compression)));
        }
        if (!whole || !waiting.isEmpty()) {
            m_holder.fail(Message::tr("the %1 data is damaged")
                              .arg(compression.empty() ? "base64" : compression));
        }
    }

    const Element& m_holder;
    std::int64_t m_left, m_top, m_width, m_height;
    std::int64_t m_count = 0;
};

/// An infinite map's empty layer has a size, but no chunks.
std::vector<CellBlock> blocksOf(const Element& layer) {
    std::vector<CellBlock> blocks;
    const Element* data = layer.child("data");
    if (!data) {
        return blocks;
    }
    for (const Element& chunk : data->children) {
        if (chunk.tag == "chunk") {
            blocks.emplace_back(chunk, chunk);
        }
    }
    if (blocks.empty()) {
        const CellBlock whole(layer, *data);
        if (!data->text.empty() || !data->gids.empty()) {
            blocks.push_back(whole);
        }
    }
    return blocks;
}

} // namespace

std::int64_t cellsClaimed(const Element& layer) {
    std::int64_t cells = 0;
    for (const CellBlock& block : blocksOf(layer)) {
        cells += block.size();
    }
    return cells;
}

void forEachCell(const Element& layer, const CellVisitor& visit) {
    for (CellBlock& block : blocksOf(layer)) {
        block.decode(*layer.child("data"), visit);
    }
}

} // namespace colisa::tiled
