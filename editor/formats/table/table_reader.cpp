#include "formats/table/row_reader.hpp"
#include "formats/table/survey.hpp"
#include "formats/table/table_format.hpp"
#include "formats/text_encoding.hpp"

#include <unordered_map>

namespace colisa::table {
namespace {

/// What a table needs, and how to say which columns those are.
Message setsNeeded() {
    std::string sets;
    for (const ColumnSet& set : allColumnSets()) {
        sets += set.isSpare ? "" : (sets.empty() ? "" : "; ") + namesOf(set);
    }
    return Message::tr("A table needs one of these sets of columns: %1. Name them so, or say which "
                       "column is which (--columns x=COLUMN,y=COLUMN,radius=COLUMN)")
        .arg(sets);
}

Message noRowNamesTheColumns() {
    return Message::tr("no row names the columns. %1").arg(setsNeeded());
}

class TableReader {
public:
    TableReader(const Input& input, const Options& options, const Header& header)
        : m_input(input), m_options(options), m_header(header), m_records(header.rows),
          m_columns(header.headings, options.columns,
                    [&](std::size_t place) { return holdsOnlyKinds(header, place); }) {
        m_loaded.columns = m_columns.describe(header.firstRow());
    }

    LoadedScene read() {
        const std::string path = m_input.path.toStdString();
        if (const std::optional<Message> problem = problemWithColumns()) {
            throw TableError(Message::tr("%1: %2").arg(path, *problem), m_loaded.columns);
        }
        try {
            readRows();
        } catch (const CellError& error) {
            const std::size_t place = m_columns.places[error.role].value_or(0);
            const std::string& heading = m_columns.headings[place];
            throw TableError(Message::tr("%1, row %2, column %3 (%4): %5")
                                 .arg(path, m_records.row(), columnLetters(place),
                                      inQuotes(heading.empty() ? nameOf(error.role) : heading),
                                      error.cause),
                             m_loaded.columns);
        } catch (const Error& error) {
            throw TableError(
                Message::tr("%1, row %2: %3").arg(path, m_records.row(), error.message()),
                m_loaded.columns);
        }
        return std::move(m_loaded);
    }

private:
    std::optional<Message> problemWithColumns() const {
        if (m_columns.problem() || m_columns.hasAnySet()) {
            return m_columns.problem();
        }
        if (!m_header.isNamed()) {
            return noRowNamesTheColumns();
        }
        return Message::tr("the header in row %1 lacks a column; it has %2. %3")
            .arg(m_records.row(), inQuotes(listOf(m_header.headings)), setsNeeded());
    }

    void readRows() {
        if (!m_header.isNamed()) {
            m_warnings.add(Message::tr("No row names the columns, so the shapes start at the first "
                                       "row of numbers"));
        }
        m_survey = survey(m_header, m_columns, m_options.decimalMark, m_warnings);
        RowReader reader(m_columns, m_options, m_survey, m_warnings);
        const auto readRow = [&](const std::vector<std::string>& cells) {
            if (m_records.row() % 256 == 0) {
                m_input.progress.advance(static_cast<double>(m_records.offset()) /
                                         static_cast<double>(m_input.bytes.size() + 1));
            }
            checkLength(cells.size());
            take(reader.read(cells, m_records.row()));
        };
        forEachRow(m_records, m_header, m_columns.places[Wkt], readRow, [&](SkippedRow row) {
            const bool isTotals = row == SkippedRow::Totals;
            m_warnings.add(isTotals ? Message::tr("a row of totals was skipped")
                                    : Message::tr("a comment, or the header again, was skipped"),
                           Message::tr("row %1").arg(m_records.row()));
            m_warnings.addUnwritable(isTotals ? Message::tr("totals") : Message::tr("comments"));
        });
        noteUnwritable();
        addFurtherParts();
        m_loaded.notes = reader.assumptions();
        std::ranges::copy(m_warnings.notes(), std::back_inserter(m_loaded.notes));
        if (m_loaded.scene.size() == 0) {
            m_loaded.notes.push_back(Message::tr("The file has no shapes"));
        }
    }

    void noteUnwritable() {
        if (m_header.followsATitle) {
            m_warnings.addUnwritable(Message::tr("a title"));
        }
        if (m_survey.idsAreText) {
            m_warnings.addUnwritable(Message::tr("ids that are text"));
        }
        for (const std::optional<std::size_t> place : std::span(m_columns.places).subspan(X)) {
            if (place && !unitOf(m_columns.headings[*place]).empty()) {
                m_warnings.addUnwritable(Message::tr("units"));
            }
        }
        m_loaded.unwritable = m_warnings.unwritable();
    }

    void checkLength(std::size_t cells) const {
        const std::size_t columns = m_columns.headings.size();
        if (cells > columns) {
            throw Error(Message::tr("it has %1 cells, but the header has %2. A cell that has "
                                    "the separator in it, as a decimal comma does, needs quotes")
                            .arg(cells, columns));
        }
        // Among spaces, there is no telling which cell was left out, unless it is in quotes.
        if (cells < columns && m_records.separator() == ' ' &&
            m_records.line().find("\"\"") == std::string_view::npos) {
            throw Error(Message::tr("it has %1 cells, but the header has %2. Where spaces separate "
                                    "the cells, write NA for one that is empty")
                            .arg(cells, columns));
        }
    }

    void take(std::vector<Shape> shapes) {
        ++m_dataRows;
        if (shapes.empty()) {
            return;
        }
        Shape& first = shapes.front();
        const auto refuseRepeat = [&](auto& rowOf, const auto& id, const std::string& shown) {
            if (const auto [entry, isNew] = rowOf.emplace(id, m_records.row()); !isNew) {
                throw CellError(Id,
                                Message::tr("the id %1 is repeated; it was first used in row %2")
                                    .arg(shown, entry->second));
            }
        };
        if (m_columns.has(Id) && !m_survey.idsAreText) {
            refuseRepeat(m_rowOfId, first.id, std::to_string(first.id));
        } else {
            first.id = m_dataRows;
        }
        if (m_survey.idsAreText) {
            refuseRepeat(m_rowOfName, first.name, inQuotes(first.name));
        }
        m_loaded.scene.add(std::move(first));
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
    const Options& m_options;
    const Header& m_header;
    Records m_records;
    Columns m_columns;
    Survey m_survey;
    ImportWarnings m_warnings;
    LoadedScene m_loaded;
    std::unordered_map<ShapeId, std::size_t> m_rowOfId;
    std::unordered_map<std::string, std::size_t> m_rowOfName; ///< Where the ids are text.
    std::vector<Shape> m_furtherParts;
    ShapeId m_dataRows = 0;
};

} // namespace

LoadedScene readTable(const Input& input) {
    const QByteArray& text = input.bytes;
    const auto fail = [&](const Message& cause) {
        throw Error(Message::tr("%1: %2").arg(input.path.toStdString(), cause));
    };
    if (text.startsWith("PK\x03\x04") || text.startsWith("\xC3\x90\xC3\x8F\x11")) {
        fail(Message::tr("it is a workbook or an archive, and not text. Save it as CSV"));
    }
    const Options options(input.options);
    const std::optional<Header> header = findHeader(viewOf(text), options.columns);
    if (!header) {
        fail(noRowNamesTheColumns());
    }
    return TableReader(input, options, *header).read();
}

} // namespace colisa::table
