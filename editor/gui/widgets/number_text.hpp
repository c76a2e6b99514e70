// Numbers in fields: shown at full precision, and read with either decimal separator.
#pragma once

#include "support/numbers.hpp"

#include <QString>

namespace colisa {

inline QString numberText(double value) {
    return QString::fromStdString(formatNumber(value));
}

inline std::optional<double> numberFrom(const QString& text) {
    return parseNumber(text.trimmed().replace(',', '.').replace(QChar(0x2212), '-').toStdString());
}

} // namespace colisa
