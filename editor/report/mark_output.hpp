// A class's marks, as a table and as files.
#pragma once

#include "check/marking.hpp"
#include "report/tables.hpp"

namespace colisa {

Message markingSummary(const Marking& marking);
Table markTable(const Marking& marking);

/// Names the files that were passed over; empty if there are none.
Message unmarkedNote(const Marking& marking);

// For programs and grade books. The language never changes these. The second is in result_json.cpp.
std::string markingCsv(const Marking& marking);
std::string markingJson(const Marking& marking);

/// One HTML page, with a picture of each submission's smallest failure.
QByteArray markingReport(const Marking& marking, Progress& progress);

} // namespace colisa
