#include "formats/table/data_rows.hpp"
#include "formats/table/shape_rows.hpp"
#include "formats/table/table_format.hpp"
#include "formats/text_encoding.hpp"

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

Columns columnsOf(Header header, const Options& options) {
    // The last row of a recording may be cut off, and must then be no evidence of anything.
    header.isOfALog = std::ranges::any_of(header.headings, meansFrame) ||
                      std::ranges::any_of(options.columns, meansFrame, &ColumnChoice::meaning);
    return {header.headings, options.columns,
            [&](Role role, std::size_t place) { return cellsSuitRole(header, role, place); }};
}

class TableReader {
public:
    TableReader(const Input& input, const Options& options, Header header)
        : m_input(input), m_options(options), m_header(std::move(header)),
          m_columns(columnsOf(m_header, options)),
          m_rows(m_header, m_columns.places[Wkt], [this](SkippedRow row) { noteSkipped(row); }),
          m_records(m_rows.records()) {
        m_header.isOfALog = m_columns.has(FrameRole);
        m_loaded.columns = m_columns.describe(m_header.firstRow());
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
        m_survey = survey(m_header, m_columns, m_options.decimalMark, m_warnings, m_input.progress);
        RowReader reader(m_columns, m_options, m_survey, m_warnings);
        const std::unique_ptr<ShapeRows> shapes = makeShapeRows();
        if (m_survey.framesAreInOrder) {
            while (m_rows.next()) {
                readRow(reader, *shapes);
            }
        } else {
            for (const Records::Start start : rowsInOrderOfFrame(reader)) {
                m_rows.goTo(start);
                m_rows.next();
                readRow(reader, *shapes);
            }
        }
        m_loaded.scene = shapes->finish(m_cutOffRow.has_value());
        noteUnwritable();
        m_loaded.notes = reader.assumptions();
        noteEnding();
        std::ranges::copy(m_warnings.notes(), std::back_inserter(m_loaded.notes));
        if (m_loaded.scene.size() == 0 && !m_loaded.scene.isRecording()) {
            m_loaded.notes.push_back(Message::tr("The file has no shapes"));
        }
    }

    std::unique_ptr<ShapeRows> makeShapeRows() const {
        IdSource ids = m_columns.has(Id) ? IdSource::Numbers : IdSource::Order;
        if (m_survey.idsAreText) {
            ids = IdSource::Names;
        }
        return m_columns.has(FrameRole) ? rowsOfARecording(ids, m_survey.highestId)
                                        : rowsOfAScene(ids);
    }

    /// For a recording that has been sorted by something else, such as its ids.
    std::vector<Records::Start> rowsInOrderOfFrame(RowReader& reader) {
        std::vector<std::pair<FrameNumber, Records::Start>> rows;
        while (m_rows.next()) {
            m_input.progress.count(m_records.row(), SIZE_MAX - 1);
            rows.emplace_back(reader.frameOf(m_rows.cells()), m_records.start());
        }
        std::ranges::sort(rows, {},
                          [](const auto& row) { return std::pair(row.first, row.second.row); });
        return mapped(rows, [](const auto& row) { return row.second; });
    }

    void readRow(RowReader& reader, ShapeRows& shapes) try {
        if (m_records.row() % 256 == 0) {
            m_input.progress.advance(static_cast<double>(m_records.offset()) /
                                     static_cast<double>(m_input.bytes.size() + 1));
        }
        const bool isEmptyFrame = m_rows.hasOnly(m_columns.places[FrameRole]);
        if (!isEmptyFrame) {
            checkLength(m_rows.cells().size());
        }
        const FrameNumber frame = reader.frameOf(m_rows.cells());
        if (std::exchange(m_frame, frame) != frame) {
            reader.startFrame();
        }
        shapes.take(isEmptyFrame ? std::span<Shape>()
                                 : reader.read(m_rows.cells(), m_records.row()),
                    frame, m_records.row());
    } catch (const CellError& error) {
        const bool isInLastCell =
            m_columns.places[error.role].value_or(0) + 1 >= m_rows.cells().size();
        if (!m_header.isOfALog || !m_records.lacksLineEnd() || !isInLastCell) {
            throw;
        }
        noteSkipped(SkippedRow::CutOff);
    }

    void noteSkipped(SkippedRow row) {
        if (row == SkippedRow::CutOff) {
            m_cutOffRow = m_records.row();
            return;
        }
        const bool isTotals = row == SkippedRow::Totals;
        m_warnings.add(isTotals ? Message::tr("a row of totals was skipped")
                                : Message::tr("a comment, or the header again, was skipped"),
                       Message::tr("row %1").arg(m_records.row()));
        m_warnings.addUnwritable(isTotals ? Message::tr("totals") : Message::tr("comments"));
    }

    void noteEnding() {
        if (m_cutOffRow) {
            m_warnings.add(
                Message::tr("The last row, %1, is cut off, as a game that crashes leaves "
                            "it. The recording was read up to there, so its last frame "
                            "may lack some shapes")
                    .arg(*m_cutOffRow));
        } else if (m_header.isOfALog && m_records.lacksLineEnd() && m_loaded.scene.isRecording()) {
            m_warnings.add(Message::tr(
                "The last row has no line end. If the game was cut off, its last cell may be too"));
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

    const Input& m_input;
    const Options& m_options;
    Header m_header;
    Columns m_columns;
    DataRows m_rows;
    const Records& m_records; ///< Those of m_rows.
    Survey m_survey;
    ImportWarnings m_warnings;
    LoadedScene m_loaded;
    FrameNumber m_frame = 0;
    std::optional<std::size_t> m_cutOffRow;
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
    const std::optional<Header> header =
        findHeader(viewOf(text), [&](const std::vector<std::string>& cells) {
            return scoreAsHeader(cells, options.columns);
        });
    if (!header) {
        fail(noRowNamesTheColumns());
    }
    return TableReader(input, options, *header).read();
}

} // namespace colisa::table
