#include "report/table.hpp"

namespace colisa {

Message TableColumn::heading() const {
    if (kind == TimeBar) {
        return Message::tr("ms");
    }
    return kind == Time ? Message::tr("%1 ms").arg(title) : title;
}

TableCell TableCell::ofTime(const Timing& ms) {
    TableCell cell = of(ms.median);
    cell.ms = ms;
    return cell;
}

std::vector<std::vector<Message>> Table::asText() const {
    std::vector<std::vector<Message>> lines{mapped(columns, &TableColumn::heading)};
    for (const std::vector<TableCell>& row : rows) {
        lines.push_back(mapped(row, &TableCell::text));
    }
    return lines;
}

Message durationText(double ms) {
    const double rounded = roundedTo(3, ms); // first, so that 0.9996 ms is never "1000 µs"
    if (rounded >= 1000) {
        return Message::tr("%1 s").arg(roundedTo(3, rounded / 1000));
    }
    if (rounded >= 1) {
        return Message::tr("%1 ms").arg(rounded);
    }
    return rounded >= 0.001 ? Message::tr("%1 µs").arg(roundedTo(3, rounded * 1e3))
                            : Message::tr("%1 ns").arg(roundedTo(3, rounded * 1e6));
}

} // namespace colisa
