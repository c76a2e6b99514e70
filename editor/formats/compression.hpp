// Decompression a piece at a time, so that the taker can stop it, by throwing, at any size.
#pragma once

#include <QByteArray>

#include <functional>

namespace colisa {

using ByteSink = std::function<void(QByteArrayView)>;

/// Each returns false if the stream is damaged, or stops short. The first takes zlib or gzip.
bool decompressZlib(const QByteArray& packed, const ByteSink& take);
bool decompressZstd(const QByteArray& packed, const ByteSink& take);

} // namespace colisa
