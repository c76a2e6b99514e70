#include "formats/table/dialect.hpp"
#include "formats/table/row_reader.hpp"
#include "formats/table/table_format.hpp"
#include "formats/text_encoding.hpp"

#include <unordered_map>

namespace colisa::table {
namespace {

/// Joins up WKT that was not in quotes, and so was split into cells at its own commas.
void rejoinWkt(std::vector<std::string>& cells, std::size_t place) {
    std::ptrdiff_t open = 0;
    std::size_t end = place;
    for (; end < cells.size() && (end == place || open > 0); ++end) {
        open += std::ranges::count(cells[end], '(') - std::ranges::count(cells[end], ')');
        cells[place] += end == place ? "" : "," + cells[end];
    }
    if (end > place) {
        cells.erase(cells.begin() + static_cast<std::ptrdiff_t>(place) + 1,
                    cells.begin() + static_cast<std::ptrdiff_t>(end));
    }
}

class TableReader {
public:
    TableReader(const Input& input, Records header)
        : m_input(input), m_records(std::move(header)) {}

    LoadedScene read() {
        try {
            readRows();
        } catch (const CellError& error) {
            const std::size_t place = m_columns.value().places[error.role].value_or(0);
            const Message text =
                Message::tr("%1, row %2, column %3 (%4): %5")
                    .arg(m_input.path.toStdString(), m_records.row(), columnLetters(place),
                         inQuotes(m_columns->headings[place]), error.cause);
            if (error.isAmbiguous) {
                throw AmbiguousNumber(text);
            }
            throw Error(text);
        } catch (const Error& error) {
            throw Error(Message::tr("%1, row %2: %3")
                            .arg(m_input.path.toStdString(), m_records.row(), error.message()));
        }
        return std::move(m_loaded);
    }

private:
    std::vector<std::string> firstRow() const {
        try {
            Records ahead = m_records;
            ahead.next();
            return ahead.cells();
        } catch (const Error&) {
            return {};
        }
    }

    void readRows() {
        const Columns& columns = m_columns.emplace(m_records.cells(), firstRow());
        ImportOptions options = m_input.options;
        if (options.decimalMark == '\0') {
            options.decimalMark = findDecimalMark(m_records, columns, m_warnings);
        }
        RowReader reader(columns, options, m_warnings);
        while (m_records.next()) {
            if (m_records.row() % 256 == 0) {
                m_input.progress.advance(static_cast<double>(m_records.offset()) /
                                         static_cast<double>(m_input.bytes.size() + 1));
            }
            std::vector<std::string> cells = m_records.cells();
            if (cells == columns.headings || (cells.size() == 1 && cells[0].starts_with('#'))) {
                m_warnings.add(Message::tr("a comment, or the header again, was skipped"),
                               Message::tr("row %1").arg(m_records.row()));
                continue;
            }
            rejoinWkt(cells, columns.places[Wkt].value_or(cells.size()));
            if (cells.size() > columns.headings.size()) {
                throw Error(
                    Message::tr("it has %1 cells, but the header has %2. A cell that has "
                                "the separator in it, as a decimal comma does, needs quotes")
                        .arg(cells.size(), columns.headings.size()));
            }
            take(reader.read(cells, m_records.row()));
        }
        addFurtherParts();
        m_loaded.notes = reader.assumptions();
        std::ranges::copy(m_warnings.notes(), std::back_inserter(m_loaded.notes));
        if (m_loaded.scene.size() == 0) {
            m_loaded.notes.push_back(Message::tr("The file has no shapes"));
        }
    }

    void take(std::vector<Shape> shapes) {
        ++m_dataRows;
        if (shapes.empty()) {
            return;
        }
        if (Shape& first = shapes.front(); !m_columns->has(Id)) {
            first.id = m_dataRows;
        } else if (const auto [entry, isNew] = m_rowOfId.emplace(first.id, m_records.row());
                   !isNew) {
            throw CellError(Id, Message::tr("the id %1 is repeated; it was first used in row %2")
                                    .arg(first.id, entry->second));
        }
        m_loaded.scene.add(std::move(shapes.front()));
        std::move(shapes.begin() + 1, shapes.end(), std::back_inserter(m_furtherParts));
    }

    /// A geometry's first part has its row's id. The other parts take the lowest ids that are left.
    void addFurtherParts() {
        ShapeId id = m_rowOfId.empty() ? m_dataRows : 0;
        for (Shape& part : m_furtherParts) {
            do {
                ++id;
            } while (m_rowOfId.contains(id));
            part.id = id;
            m_loaded.scene.add(std::move(part));
        }
    }

    const Input& m_input;
    Records m_records;
    std::optional<Columns> m_columns;
    ImportWarnings m_warnings;
    LoadedScene m_loaded{{}, {}, LoadedScene::Table};
    std::unordered_map<ShapeId, std::size_t> m_rowOfId;
    std::vector<Shape> m_furtherParts;
    ShapeId m_dataRows = 0;
};

} // namespace

LoadedScene readTable(const Input& input) {
    const QByteArray& text = input.bytes;
    std::optional<Records> header;
    try {
        if (text.startsWith("PK\x03\x04") || text.startsWith("\xC3\x90\xC3\x8F\x11")) {
            throw Error(
                Message::tr("it is a workbook or an archive, and not text. Save it as CSV"));
        }
        header = findHeader(viewOf(text));
    } catch (const Error& error) {
        throw Error(Message::tr("%1: %2").arg(input.path.toStdString(), error.message()));
    }
    return TableReader(input, std::move(*header)).read();
}

} // namespace colisa::table
