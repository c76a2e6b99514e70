// Decompression a piece at a time, so that the receiver can stop it at any size by throwing.
#pragma once

#include <QByteArray>

#include <functional>

namespace colisa {

using ByteSink = std::function<void(QByteArrayView)>;

/// Each returns false if the stream is damaged, or cut short. The first also reads gzip.
bool decompressZlib(const QByteArray& packed, const ByteSink& take);
bool decompressZstd(const QByteArray& packed, const ByteSink& take);

} // namespace colisa
