#include "cli/command.hpp"
#include "questions/contacts/contacts.hpp"

namespace colisa {
namespace {

void printContacts(const ChainOnScene& asked, Console& console) {
    std::size_t apart = 0;
    for (const auto& [pair, contact] : detectContacts(asked)) {
        if (contact) {
            console.printRecord({pair.a, pair.b},
                                {contact->point.x, contact->point.y, contact->normal.x,
                                 contact->normal.y, contact->depth});
        }
        apart += contact ? 0 : 1;
    }
    if (apart > 0) {
        console.note(
            Message::tr(
                "Pairs that the chain reported, but that are apart and so have no contact: %1")
                .arg(apart));
    }
}

ExitStatus runDetect(const Arguments& arguments, Console& console) {
    return askOneChain(arguments, console, [&](const ChainOnScene& asked) {
        if (arguments.has("--contacts")) {
            printContacts(asked, console);
            return;
        }
        for (const IdPair& pair : detectPairs(asked)) {
            console.printRecord({pair.a, pair.b});
        }
    });
}

} // namespace

Command detectCommand() {
    return {"detect", Message::tr("Print the ids of each pair of shapes that collide"),
            withImportOptions({fileOption(),
                               chainOption(),
                               {"--contacts", "",
                                Message::tr("Also print each contact: a point, and the normal and "
                                            "depth that would push the shapes apart")},
                               assumeOption(),
                               timeOption(),
                               frameOption(),
                               timeoutOption(),
                               threadsOption(),
                               inProcessOption()}),
            runDetect};
}

} // namespace colisa
